// The fingerprints in drafts of version 1, which are still read. What goes into each one must never change.
/** @import { Form, Question } from "../../format/model.js" */
import { hash } from "../../format/digest.js";

/** @param {unknown} value */
const fingerprint = (value) => hash(JSON.stringify(value)).join("-");

/** @param {Question} question */
function wordingOfType({ type, min, max, minLabel, maxLabel, multiple, rows = [] }) {
  if (type === "scale") return [min, max, minLabel, maxLabel];
  return type === "grid" && [multiple, rows.map(({ id, label, description }) => [id, label, description])];
}

/** @type {(question: Question) => unknown[]} */
const wordingOf = (question) => [
  question.label,
  question.description,
  question.options?.map(({ value, label, description }) => [value, label, description]),
  wordingOfType(question),
  ...(question.questions ?? []).map((inner) => [inner.id, inner.type, wordingOf(inner)]),
];

/**
 * Covers the title, all labels and descriptions, the options and the order. It misses the rest, such as units.
 * @param {Omit<Form, "id">} form
 */
export const formFingerprint = ({ title, description, questions }) =>
  fingerprint([title, description, questions.map((one) => [one.id, one.type, wordingOf(one)])]);

/**
 * A saved answer's `asked`: the question's own words.
 * @param {Question} question
 */
export const askedFingerprint = (question) => fingerprint(wordingOf(question));

/**
 * A saved answer's `under`: the title, the nearest heading, and the grid or repeat above the question.
 * @type {(form: Form, question: Question) => string}
 */
export function underFingerprint({ title, description, questions }, question) {
  const group = question.origin?.group;
  const section = questions.slice(0, questions.indexOf(group ?? question)).findLast(({ type }) => type === "heading");
  const above = [title, description, section?.label, section?.description];
  return fingerprint(group ? [above, group.label, group.description] : above);
}
