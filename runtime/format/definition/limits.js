// The limits on a whole form, which are checked before its grids and repeats are expanded.
/** @import { Question } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { quote } from "../problems.js";
import { KEYS, LIMITS } from "../table.js";
import { rulesOf, startsSection } from "../types/index.js";

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * An empty text takes room too, so it counts as one character.
 * @type {(value: unknown) => number}
 */
const charactersIn = (value) =>
  typeof value === "string" ? value.length || 1 : sum(Object.values(value ?? []).map(charactersIn));

/** @param {Question} question */
const sizeOf = (question) =>
  rulesOf(question).size?.(question) ?? {
    questions: 1,
    answers: startsSection(question) ? 0 : 1,
    copied: [],
    times: 0,
  };

/** @type {(groups: Question[], questions: Question[], form: Fields) => void} */
function checkGroups(groups, questions, form) {
  for (const [index, { id }] of questions.entries()) {
    const owner = groups.find((group) => id.startsWith(`${group.id}.`));
    if (!owner) continue;
    const message = `Question ${quote(id)}: Ids that begin ${quote(`${owner.id}.`)} are taken.`;
    form.report.problem("duplicate", `${form.child("questions").pointer}/${index}/id`, message);
  }
  const sizes = questions.map(sizeOf);
  const { most = Infinity } = KEYS.form.questions;
  if (sum(sizes.map((size) => size.questions)) > most) {
    form.fail("wrong_count", "questions", `With rows and inner questions there are over ${most}. Split the form.`);
  } else if (sum(sizes.map((size) => size.answers)) > LIMITS.answers) {
    form.fail("wrong_count", "questions", `There could be over ${LIMITS.answers} answers. Lower a repeat's "max".`);
  } else if (sum(sizes.map((size) => size.times * charactersIn(size.copied))) > LIMITS.copiedCharacters) {
    form.fail("too_large", "questions", "Shorten the texts that every row or entry repeats.");
  }
}

/**
 * Reports what would go wrong in expanding questions that are each valid.
 * @type {(questions: Question[], form: Fields) => void}
 */
export function checkLimits(questions, form) {
  const groups = questions.filter((question) => rulesOf(question).expand);
  if (groups.length) checkGroups(groups, questions, form);
}
