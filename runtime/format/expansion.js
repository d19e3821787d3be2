// Grids and repeats become ordinary questions here. What lies behind this sees a flat list.
/** @import { Form, Question } from "./model.js" */
/** @import { Fields } from "./definition/fields.js" */
import { quote } from "./problems.js";
import { rulesOf, startsSection } from "./types/index.js";

export const MOST_QUESTIONS = 200;
const MOST_ANSWERS = 1000;
const MOST_COPIED_CHARACTERS = 4_000_000;

/**
 * The form with a question for each row, and for each entry that a repeat can have.
 * @param {Form} form
 * @returns {Form}
 */
export const expand = (form) => ({
  ...form,
  questions: form.questions.flatMap((question) => rulesOf(question).expand?.(question) ?? question),
});

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(value: unknown) => number} */
const charactersIn = (value) =>
  typeof value === "string" ? value.length : sum(Object.values(value ?? []).map(charactersIn));

/** @param {Question} question */
const sizeOf = (question) =>
  rulesOf(question).size?.(question) ?? {
    questions: 1,
    answers: startsSection(question) ? 0 : 1,
    copied: "",
    times: 0,
  };

/**
 * Reports what would go wrong in expanding questions that are each valid.
 * @type {(questions: Question[], form: Fields) => void}
 */
export function checkExpansion(questions, form) {
  const groups = questions.filter((question) => rulesOf(question).expand);
  if (!groups.length) return;
  for (const [index, { id }] of questions.entries()) {
    const owner = groups.find((group) => id.startsWith(`${group.id}.`));
    if (owner) form.fail("duplicate", `questions/${index}/id`, `Ids that begin ${quote(`${owner.id}.`)} are taken.`);
  }
  const sizes = questions.map(sizeOf);
  if (sum(sizes.map((size) => size.questions)) > MOST_QUESTIONS) {
    const message = `With rows and inner questions there are over ${MOST_QUESTIONS}. Split the form.`;
    form.fail("wrong_count", "questions", message);
  } else if (sum(sizes.map((size) => size.answers)) > MOST_ANSWERS) {
    form.fail("wrong_count", "questions", `There could be over ${MOST_ANSWERS} answers. Lower a repeat's "max".`);
  } else if (sum(sizes.map((size) => size.times * charactersIn(size.copied))) > MOST_COPIED_CHARACTERS) {
    form.fail("too_large", "questions", "Shorten the texts that every row or entry repeats.");
  }
}
