// A repeat's entries: how many there may be, and the questions of each.
/** @import { Cells, Question, Rules, Value } from "../model.js" */
import { conditionsOf } from "../conditions.js";
import { compact } from "../definition/values.js";
import { LIMITS } from "../table.js";
import { COUNT_BOUNDS, HOW_MANY } from "../types/checks.js";

/**
 * The entries that the agent sent.
 * @param {Pick<Question, "prefill">} repeat
 */
export const prefilledEntries = ({ prefill = [] }) => /** @type {Cells[]} */ (/** @type {unknown} */ (prefill));

/**
 * How many entries its answer may have.
 * @param {Pick<Question, "min" | "max" | "required" | "prefill" | "fixed">} repeat
 */
export function entryBounds(repeat) {
  const { length } = prefilledEntries(repeat);
  const { min = 0, max = length + LIMITS.usualEntries, required, fixed } = repeat;
  return fixed ? { min: length, max: length } : { min: Math.max(Number(min), required ? 1 : 0), max: Number(max) };
}

/**
 * The highest number that an entry can have. A removed prefilled entry keeps its number, so under a `max` there are
 * spare numbers for the entries that replace some.
 * @param {Question} repeat
 */
export function highestEntry(repeat) {
  const spare =
    repeat.max === undefined || repeat.fixed ? 0 : Math.min(prefilledEntries(repeat).length, LIMITS.usualEntries);
  return entryBounds(repeat).max + spare;
}

/**
 * A cell as a prefill. Where a question has Other, a last value that is no option is Other's text.
 * @type {(inner: Question, cell: Value) => Pick<Question, "prefill" | "prefillOther">}
 */
export function prefillOfCell({ other, options }, cell) {
  const last = [cell].flat().at(-1);
  if (!other || typeof last !== "string" || options?.some(({ value }) => value === last)) return { prefill: cell };
  return { prefill: Array.isArray(cell) ? cell.slice(0, -1) : "", prefillOther: last };
}

/** @type {(repeat: Question, entry: number) => string} */
export const entryLabel = ({ label }, entry) => `${label} ${entry}`;

/** @type {(repeat: Question, entry: number, inner: { id: string, label: string }) => { id: string, label: string }} */
export const nameInEntry = (repeat, entry, { id, label }) => ({
  id: `${repeat.id}.${entry}.${id}`,
  label: `${entryLabel(repeat, entry)}: ${label}`,
});

/** @type {(repeat: Question, entry: number) => Question[]} */
export function questionsOfEntry(repeat, entry) {
  /** @type {Map<string, string>} */
  const earlierIds = new Map();
  const cells = prefilledEntries(repeat)[entry - 1];
  return (repeat.questions ?? []).map((inner) => {
    const conditions = conditionsOf(inner).map((one) => ({ ...one, id: earlierIds.get(one.id) ?? one.id }));
    const showIf = conditions.length > 1 ? conditions : conditions[0];
    const name = nameInEntry(repeat, entry, inner);
    earlierIds.set(inner.id, name.id);
    const hasCell = cells && Object.hasOwn(cells, inner.id);
    const ofCell = hasCell ? prefillOfCell(inner, cells[inner.id]) : { readonly: undefined };
    const origin = compact({ group: repeat, written: inner, entry, isInPrefilledEntry: cells ? true : undefined });
    return /** @type {Question} */ (compact({ ...inner, ...name, ...ofCell, showIf, origin }));
  });
}

/** @type {Rules<string>} */
export const repeat = {
  countsEntries: true,
  initial: (question) => `${Math.max(1, entryBounds(question).min, prefilledEntries(question).length)}`,
  bounds: {
    ...COUNT_BOUNDS,
    conflict({ min = 0, max }) {
      if (Number(max) > LIMITS.entries) return { key: "max", expected: `at most ${LIMITS.entries}` };
      const isOverUsual = max === undefined && Number(min) > LIMITS.usualEntries;
      return isOverUsual ? { key: "min", expected: `at most ${LIMITS.usualEntries} unless "max" is given` } : undefined;
    },
  },
  check: (question, count) =>
    question.required && count === "0" ? { code: "required" } : HOW_MANY.check(entryBounds(question), Number(count)),
  limits: ({ min, max }) => HOW_MANY.limits({ min, max }),
  expand(question) {
    const entries = Array.from({ length: highestEntry(question) }, (_, at) => questionsOfEntry(question, at + 1));
    return [question, ...entries.flat()];
  },
  size(question) {
    const { length } = question.questions ?? [];
    const max = highestEntry(question);
    return { questions: 1 + length, answers: 1 + max * length, copied: question.questions, times: max };
  },
};
