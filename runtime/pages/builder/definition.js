// From a definition to work, and back.
/** @import { Question } from "../../format/model.js" */
/** @import { Content, WorkOption } from "./work.js" */
import { takes } from "../../format/types/index.js";
import { readBound } from "./bounds.js";
import { innerQuestions, isOptionKey, newId, newOption, rowsOf, targetOf, withInner } from "./work.js";

/**
 * Replaces each value that a suggestion or a condition names. One that `translate` has no word for is dropped.
 * @param {Content} content changed in place
 * @param {(value: any, owner: Question | undefined) => any} translate
 */
function translateValues(content, translate) {
  /** @type {(values: unknown[], owner: Question | undefined) => any[]} */
  const translated = (values, owner) => values.flatMap((value) => translate(value, owner) ?? []);
  for (const question of withInner(content.questions)) {
    for (const suggesting of [question, ...rowsOf(question)]) {
      const values = translated([suggesting.default ?? []].flat(), question);
      suggesting.default = Array.isArray(suggesting.default) ? values : values[0];
    }
    const { showIf } = question;
    if (!showIf) continue;
    const target = targetOf(content, question)?.target;
    showIf.is &&= translated(showIf.is, target);
    showIf.isNot &&= translated(showIf.isNot, target);
  }
}

/**
 * @param {Content} form
 * @param {boolean} [keepsValues] for a form that may have answers
 * @returns {Content}
 */
export function contentOf({ title, description, lang, output, questions }, keepsValues) {
  const content = structuredClone({ title, description, lang, output, questions });
  const everyQuestion = content.questions.flatMap((outer) => [outer, ...(outer.questions ?? [])]);
  const keys = new Map(everyQuestion.flatMap(({ options = [] }) => options.map((one) => [one, newOption().value])));
  translateValues(content, (value, owner) => {
    const option = value !== "" && owner?.options?.find((one) => one.value === value);
    return option ? keys.get(option) : value;
  });
  for (const [option, key] of keys) {
    const spelled = keepsValues || option.value !== option.label ? option.value : undefined;
    Object.assign(option, { value: key, spelled, isKept: keepsValues || undefined });
  }
  return content;
}

/**
 * A label that is another option's value, as after that one was corrected, gets a number.
 * @type {(option: WorkOption, all: WorkOption[]) => string}
 */
function valueFor({ spelled, label }, all) {
  if (spelled?.trim()) return spelled;
  const own = label.trim();
  const isTaken = (/** @type {string} */ value) =>
    all.some((other) => other.spelled === value && other.label.trim() !== own);
  let value = own;
  for (let count = 2; isTaken(value); count++) value = `${own} ${count}`;
  return value;
}

/** @type {(content: Content, question: Question, blank: string) => object} */
function definitionOfQuestion(content, question, blank) {
  /** @type {(items: object[] | undefined) => unknown[] | undefined} */
  const orBlank = (items) => (blank && items?.length === 0 ? [blank] : items);
  const options = optionsOf(question)?.map((option, _, all) => {
    const { label, description, exclusive } = option;
    return { value: valueFor(option, all), label: label.trim(), description, exclusive };
  });
  const inner = innerQuestions(question).map((one) => definitionOfQuestion(content, one, blank));
  return {
    ...question,
    label: question.label.trim() || blank,
    options: orBlank(options),
    rows: orBlank(takes(question, "rows") ? rowsOf(question).filter(hasLabel) : undefined),
    questions: takes(question, "questions") ? inner : undefined,
    other: takes(question, "other") && question.other,
    min: readBound(content, question, "min"),
    max: readBound(content, question, "max"),
  };
}

/** @param {{ label: string }} item */
const hasLabel = ({ label }) => !!label.trim();

/**
 * Those that the saved form will have.
 * @param {Question} question
 */
export const optionsOf = (question) => (takes(question, "options") ? question.options?.filter(hasLabel) : undefined);

/** @type {(question: Question, value: unknown) => boolean} */
export const namesGoneOption = (question, value) =>
  isOptionKey(value) && !optionsOf(question)?.some((option) => option.value === value);

/**
 * @param {Content} work
 * @param {string} [blank] stands in for each text that is still missing
 */
export function definitionOf({ title, description, lang, output, questions }, blank = "") {
  const content = structuredClone({ title: title.trim() || blank, description, lang, output, questions });
  translateValues(content, (value, owner) => {
    if (!isOptionKey(value)) return value;
    const offered = (owner && optionsOf(owner)) ?? [];
    const option = offered.find((one) => one.value === value);
    return option && valueFor(option, offered);
  });
  const definitions = content.questions.map((question) => definitionOfQuestion(content, question, blank));
  return { id: newId() + newId(), ...content, questions: definitions };
}
