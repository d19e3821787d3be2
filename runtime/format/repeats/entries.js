/** @import { Bound, Question, Rules } from "../model.js" */
import { compact } from "../definition/values.js";
import { LIMITS } from "../table.js";
import { COUNT_BOUNDS, HOW_MANY } from "../types/checks.js";

/** @param {{ min?: Bound, max?: Bound, required?: true }} repeat */
export const entryBounds = ({ min = 0, max = LIMITS.usualEntries, required }) => ({
  min: Math.max(Number(min), required ? 1 : 0),
  max: Number(max),
});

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
  return (repeat.questions ?? []).map((inner) => {
    const showIf = inner.showIf && { ...inner.showIf, id: earlierIds.get(inner.showIf.id) ?? inner.showIf.id };
    const name = nameInEntry(repeat, entry, inner);
    earlierIds.set(inner.id, name.id);
    return compact({ ...inner, ...name, showIf, origin: { group: repeat, written: inner, entry } });
  });
}

/** @type {Rules<string>} */
export const repeat = {
  countsEntries: true,
  initial: (question) => `${Math.max(1, entryBounds(question).min)}`,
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
    const entries = Array.from({ length: entryBounds(question).max }, (_, at) => questionsOfEntry(question, at + 1));
    return [question, ...entries.flat()];
  },
  size(question) {
    const { length } = question.questions ?? [];
    const { max } = entryBounds(question);
    return { questions: 1 + length, answers: 1 + max * length, copied: question.questions, times: max };
  },
};
