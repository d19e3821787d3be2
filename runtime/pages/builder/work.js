// The builder's unsaved work: a definition that may still be incomplete.
/** @import { Option, Question } from "../../format/model.js" */
import { rulesOf, startsSection, takes } from "../../format/types/index.js";
import { newSecret } from "../shared/secret.js";

/**
 * Its `value` is a key that never changes, by which conditions and suggestions name it. What the saved form has for a
 * value is `spelled`, or else the label. One that `isKept` already has answers under its value.
 * @typedef {Option & { spelled?: string, isKept?: true }} WorkOption
 */

/**
 * @typedef {object} Content
 * @property {string} title
 * @property {string} [description]
 * @property {string} [lang]
 * @property {"short"} [output]
 * @property {Question[]} questions
 */

/**
 * @typedef {object} Keeping
 * @property {2} version
 * @property {string} id its place in the browser's storage
 * @property {string} token makes each try to save it mean the same form
 * @property {number} changedAt
 * @property {string} adminEmail
 * @property {{ id: string, revision: number, types: Record<string, string> }} [editing] the saved form that it changes
 */

/** @typedef {Content & Keeping} Work */

/** No text that a person types or imports starts like a key. */
const KEY_MARK = "\0";

export const newId = () => `q${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

export const newOption = () => ({ value: KEY_MARK + newId() + newId(), label: "" });

/** @param {unknown} value */
export const isOptionKey = (value) => typeof value === "string" && value.startsWith(KEY_MARK);

export const newRow = () => ({ id: newId(), label: "" });

/** @returns {Question} */
export const newQuestion = () => ({ id: newId(), type: "text", label: "" });

/** @type {(start?: Partial<Work>) => Work} */
export const newWork = (start) => ({
  title: "",
  adminEmail: "",
  questions: [newQuestion()],
  ...start,
  version: 2,
  id: newId(),
  token: newSecret(),
  changedAt: Date.now(),
});

/**
 * Keeps what still applies. Options stay even where the new type ignores them, so that trying a type loses none.
 * @param {Question} question
 * @param {string} type
 */
export function changeType(question, type) {
  const keepsBounds = rulesOf({ type }).bounds === rulesOf(question).bounds;
  if (!keepsBounds) Object.assign(question, { min: undefined, max: undefined });
  Object.assign(question, { type, default: undefined, integer: undefined });
  if (takes(question, "options")) question.options ??= [newOption(), newOption()];
  if (takes(question, "rows")) question.rows ??= [newRow(), newRow()];
  if (takes(question, "questions")) question.questions ??= [newQuestion()];
}

/** @param {Question} question */
export const innerQuestions = (question) => (takes(question, "questions") && question.questions) || [];

/** @param {Question[]} questions */
export const withInner = (questions) => questions.flatMap((outer) => [outer, ...innerQuestions(outer)]);

/** @param {Question} question */
export const rowsOf = (question) => (takes(question, "rows") && question.rows) || [];

/**
 * A grid's suggestions are lists exactly while its rows take several options.
 * @type {(grid: Question, multiple: boolean) => void}
 */
export function setMultiple(grid, multiple) {
  grid.multiple = multiple || undefined;
  for (const owner of [grid, ...rowsOf(grid)]) {
    const values = /** @type {string[]} */ ([owner.default ?? []].flat());
    owner.default = multiple && values.length ? values : values[0];
  }
}

/**
 * What a condition on `question` could name, nearest last. Those that are not `isEarlier` would be a problem.
 * @type {(work: Content, question: Question) => { id: string, name: string, target: Question, isEarlier: boolean }[]}
 */
export function targetsFor({ questions }, question) {
  const place = questions.findIndex((outer) => outer === question || innerQuestions(outer).includes(question));
  const outer = questions.flatMap((target, index) => {
    const isEarlier = index < place && !startsSection(target) && !takes(target, "questions");
    const name = `${index + 1}. ${target.label}`;
    const rows = rowsOf(target).map((row) => ({ id: `${target.id}.${row.id}`, name: `${name}: ${row.label}` }));
    return [{ id: target.id, name }, ...rows].map((named) => ({ ...named, target, isEarlier }));
  });
  const siblings = questions[place] === question ? [] : innerQuestions(questions[place]);
  const inner = siblings.map((target, index) => ({
    id: target.id,
    name: `${place + 1}.${index + 1}. ${target.label}`,
    target,
    isEarlier: index < siblings.indexOf(question),
  }));
  return [...outer, ...inner];
}

/**
 * What the question's condition names now.
 * @type {(work: Content, question: Question) => ReturnType<typeof targetsFor>[number] | undefined}
 */
export function targetOf(work, question) {
  const named = question.showIf ? targetsFor(work, question).filter(({ id }) => id === question.showIf?.id) : [];
  return named.findLast(({ isEarlier }) => isEarlier) ?? named[0];
}
