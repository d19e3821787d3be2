// The builder has no fields for prefills. It carries them from a definition to the saved form, and can remove them.
/** @import { Cells } from "../../format/model.js" */
/** @import { WorkQuestion } from "./model.js" */
import { takes } from "../../format/types/index.js";
import { hasLabel, innerQuestions, rowsOf } from "./work.js";

/** @param {unknown} value */
const isFilled = (value) => [value ?? []].flat().length > 0;

/**
 * Hands each column of a table to its question.
 * @param {WorkQuestion} repeat changed in place
 * @param {Cells[]} entries
 */
export function spreadEntries(repeat, entries) {
  Object.assign(repeat, { prefill: undefined, entryCount: entries.length || undefined });
  if (!entries.length) return;
  for (const inner of innerQuestions(repeat)) {
    inner.cells = entries.map((cells) => (Object.hasOwn(cells, inner.id) ? (cells[inner.id] ?? undefined) : undefined));
  }
}

/** @param {WorkQuestion} repeat */
function entriesOf(repeat) {
  const entryAt = (/** @type {number} */ index) =>
    Object.fromEntries(
      innerQuestions(repeat).flatMap(({ id, cells }) => (isFilled(cells?.[index]) ? [[id, cells?.[index]]] : [])),
    );
  return Array.from({ length: repeat.entryCount ?? 0 }, (_, index) => entryAt(index));
}

/**
 * Whether the question starts with a prefill: its own, a row's, a cell or an entry.
 * @param {WorkQuestion} question
 */
export function isPrefilled(question) {
  if (takes(question, "questions")) return !!question.entryCount;
  const ofRows = rowsOf(question)
    .filter(hasLabel)
    .map(({ prefill }) => prefill);
  const values = [question.prefill, question.prefillOther, ...ofRows, ...(question.cells ?? [])];
  return takes(question, "prefill") && values.some(isFilled);
}

/**
 * The keys of a definition that follow from the question's prefill. `readonly` and `fixed` need one.
 * @param {WorkQuestion} question
 */
export function prefillKeysOf(question) {
  // A column may be `readonly` while none of its cells is filled.
  const readonly = question.cells && question.readonly;
  if (!isPrefilled(question)) return { prefill: undefined, readonly, fixed: undefined };
  return takes(question, "questions") ? { prefill: entriesOf(question) } : {};
}

/**
 * Returns the function that puts it back.
 * @param {WorkQuestion} question changed in place
 */
export function removePrefill(question) {
  /** @type {Partial<WorkQuestion>[]} */
  const holders = [question, ...rowsOf(question), ...innerQuestions(question)];
  const before = holders.map(({ prefill, prefillOther, entryCount, cells }) => ({
    prefill,
    prefillOther,
    entryCount,
    cells,
  }));
  for (const holder of holders) {
    Object.assign(holder, { prefill: undefined, prefillOther: undefined, entryCount: undefined, cells: undefined });
  }
  return () => {
    for (const [index, holder] of holders.entries()) Object.assign(holder, before[index]);
  };
}
