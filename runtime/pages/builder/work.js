// The builder's unsaved work: a definition that may still be incomplete.
/** @import { Question } from "../../format/model.js" */
import { rulesOf, startsSection, takes } from "../../format/types/index.js";

/** @typedef {{ version: 1, title: string, description?: string, lang?: string, output?: "short", adminEmail: string, questions: Question[] }} Work */

const newId = () => `q${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

export const newOption = () => ({ value: "", label: "" });

export const newRow = () => ({ id: newId(), label: "" });

/** @returns {Question} */
export const newQuestion = () => ({ id: newId(), type: "text", label: "" });

/** @returns {Work} */
export const newWork = () => ({ version: 1, title: "", adminEmail: "", questions: [newQuestion()] });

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
 * @type {(work: Work, question: Question) => { id: string, name: string, target: Question, isEarlier: boolean }[]}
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
 * @type {(work: Work, question: Question) => ReturnType<typeof targetsFor>[number] | undefined}
 */
export function targetOf(work, question) {
  const named = question.showIf ? targetsFor(work, question).filter(({ id }) => id === question.showIf?.id) : [];
  return named.findLast(({ isEarlier }) => isEarlier) ?? named[0];
}

/**
 * An option built here has its label as its value, so what refers to the value follows the label.
 * @param {Work} work
 * @param {Question} question
 * @param {import("../../format/model.js").Option} option
 * @param {string} label
 */
export function relabel(work, question, option, label) {
  const { value } = option;
  const isOwnValue = value === option.label;
  option.label = label;
  if (!isOwnValue) return;
  option.value = label;
  // While it is typed, a label may pass through another option's.
  if (question.options?.some((other) => other !== option && other.value === value)) return;
  const follow = (/** @type {any} */ held) => (held === value ? label : held);
  for (const owner of [question, ...rowsOf(question)]) {
    owner.default = Array.isArray(owner.default) ? owner.default.map(follow) : follow(owner.default);
  }
  for (const dependent of work.questions.flatMap((outer) => [outer, ...innerQuestions(outer)])) {
    const { showIf } = dependent;
    if (showIf && targetOf(work, dependent)?.target === question) {
      Object.assign(showIf, { is: showIf.is?.map(follow), isNot: showIf.isNot?.map(follow) });
    }
  }
}

/** @type {(question: Question, blank: string) => object} */
function definitionOfQuestion(question, blank) {
  /** @type {(key: "options" | "rows") => unknown[] | undefined} */
  function filled(key) {
    const items = takes(question, key) ? question[key]?.filter(({ label }) => label.trim()) : undefined;
    return blank && items?.length === 0 ? [blank] : items;
  }
  const [min, max] = [question.min, question.max].map(
    (bound) => `${bound ?? ""}`.trim().replace(",", ".") || undefined,
  );
  return {
    ...question,
    label: question.label.trim() || blank,
    options: filled("options"),
    rows: filled("rows"),
    questions: takes(question, "questions")
      ? innerQuestions(question).map((inner) => definitionOfQuestion(inner, blank))
      : undefined,
    other: takes(question, "other") && question.other,
    min,
    max,
  };
}

/**
 * @param {Work} work
 * @param {string} [blank] stands in for each text that is still missing
 */
export const definitionOf = ({ title, description, lang, output, questions }, blank = "") => ({
  id: newId() + newId(),
  title: title.trim() || blank,
  description,
  lang,
  output,
  questions: questions.map((question) => definitionOfQuestion(question, blank)),
});
