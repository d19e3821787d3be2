// From a definition to work, and back.
/** @import { Form, Option, Question } from "../../format/model.js" */
/** @import { Content, Work, WorkOption, WorkQuestion, WorkValue } from "./model.js" */
import { prefilledEntries } from "../../format/repeats/entries.js";
import { rulesOf, takes } from "../../format/types/index.js";
import { deepCopy } from "../shared/deep-copy.js";
import { readBound } from "./bounds.js";
import { valuesByKey } from "./option-values.js";
import { prefillKeysOf, spreadEntries } from "./prefills.js";
import {
  conditionsIn,
  hasLabel,
  innerQuestions,
  newId,
  newOption,
  optionsOf,
  rowsOf,
  STARTING_VALUES,
  targetOf,
  votedOptionsOf,
} from "./work.js";

/**
 * All questions, with the inner ones that a question keeps from the time when it was a repeat.
 * @param {Content} content
 */
export const everyQuestionOf = ({ questions }) => questions.flatMap((outer) => [outer, ...(outer.questions ?? [])]);

/**
 * Replaces each value that a suggestion, a prefill or a condition names.
 * @param {Content} content changed in place
 * @param {(value: WorkValue, owner: WorkQuestion | undefined) => WorkValue | undefined} replace gets the question that
 *   the value belongs to, and returns undefined to drop the value
 */
export function replaceNamedValues(content, replace) {
  /** @type {(values: WorkValue[], owner: WorkQuestion | undefined) => WorkValue[]} */
  const replaced = (values, owner) => values.flatMap((value) => replace(value, owner) ?? []);
  /** @type {(held: WorkValue | WorkValue[] | null | undefined, owner: WorkQuestion) => WorkValue | WorkValue[]} */
  const inSameShape = (held, owner) =>
    Array.isArray(held) ? replaced(held, owner) : replaced([held ?? []].flat(), owner)[0];
  for (const question of everyQuestionOf(content)) {
    for (const holder of [question, ...(question.rows ?? [])]) {
      for (const key of STARTING_VALUES) holder[key] = inSameShape(holder[key], question);
    }
    question.cells &&= question.cells.map((cell) => inSameShape(cell, question));
    for (const condition of conditionsIn(question)) {
      const target = targetOf(content, question, condition);
      condition.is &&= replaced(condition.is, target);
      condition.isNot &&= replaced(condition.isNot, target);
    }
  }
}

/** @type {(option: Option, isSaved: boolean) => WorkOption} */
function workOptionOf({ value, ...texts }, isSaved) {
  const origin = isSaved ? { saved: { value, label: texts.label } } : value !== texts.label && { value };
  return { ...newOption(), ...texts, ...origin };
}

/**
 * @param {Omit<Form, "id">} form
 * @param {{ isSaved?: boolean }} [origin] whether it is a saved form, or takes the place of one
 * @returns {Content}
 */
export function contentOf({ title, description, lang, output, questions }, { isSaved = false } = {}) {
  /** @type {Map<WorkQuestion | undefined, Map<unknown, string>>} */
  const keysByValue = new Map();
  /** @type {(question: Question) => WorkQuestion} */
  function workQuestionOf({ options: given, questions: inner, ...rest }) {
    const options = given?.map((option) => workOptionOf(option, isSaved));
    const question = /** @type {WorkQuestion} */ ({ ...rest, options, questions: inner?.map(workQuestionOf) });
    if (inner) spreadEntries(question, prefilledEntries(rest));
    keysByValue.set(question, new Map(options?.map(({ key }, index) => [given?.[index].value, key])));
    return question;
  }
  const content = { title, description, lang, output, questions: deepCopy(questions).map(workQuestionOf) };
  replaceNamedValues(content, (value, owner) => {
    const key = value !== "" && keysByValue.get(owner)?.get(value);
    return key ? { key } : value;
  });
  return content;
}

/**
 * The definition of the work. It holds only the keys that each question's type takes.
 * @param {Work} work
 * @param {string} [blank] stands in for each text that is still missing
 */
export function definitionOf(work, blank = "") {
  const copy = deepCopy(work);
  const values = new Map(
    everyQuestionOf(copy).map((question) => [
      question,
      valuesByKey(optionsOf(question), votedOptionsOf(copy, question)),
    ]),
  );
  replaceNamedValues(copy, (value, owner) =>
    typeof value === "object" ? owner && values.get(owner)?.get(value.key) : value,
  );

  /** @param {object[]} items */
  const orBlank = (items) => (blank && !items.length ? [blank] : items);

  /** @type {(question: WorkQuestion) => object} */
  function definitionOfQuestion(question) {
    const canExclude = takesExclusive(question);
    const options = optionsOf(question).map((option) => ({
      value: values.get(question)?.get(option.key),
      label: option.label.trim(),
      description: option.description,
      image: option.image,
      exclusive: canExclude ? option.exclusive : undefined,
    }));
    const everyKey = {
      ...question,
      ...prefillKeysOf(question),
      content: question.content || blank,
      label: question.label.trim() || blank,
      options: orBlank(options),
      rows: orBlank(rowsOf(question).filter(hasLabel)),
      questions: innerQuestions(question).map(definitionOfQuestion),
      min: readBound(copy, question, "min"),
      max: readBound(copy, question, "max"),
    };
    return Object.fromEntries(Object.entries(everyKey).filter(([key]) => takes(question, key)));
  }

  const { title, description, lang, output, questions } = copy;
  const id = newId() + newId();
  return {
    id,
    title: title.trim() || blank,
    description,
    lang,
    output,
    questions: questions.map(definitionOfQuestion),
  };
}

/**
 * Whether an option of the question can exclude the others. In a grid, that depends on the type of its rows.
 * @param {WorkQuestion} question
 */
export const takesExclusive = (question) =>
  takes(rulesOf(question).asRow?.(/** @type {Question} */ (question)) ?? question, "exclusive");
