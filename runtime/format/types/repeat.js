/** @import { Bound, Question, TypeRules } from "../model.js" */
import { compact } from "../definition/fields.js";
import { COUNT_BOUNDS, HOW_MANY } from "./checks.js";
import { TEXT } from "./shapes.js";

const USUAL_MAX = 20;
const HIGHEST_MAX = 100;
const MOST_QUESTIONS = 20;

/** @param {{ min?: Bound, max?: Bound, required?: true }} repeat */
export const entryBounds = ({ min = 0, max = USUAL_MAX, required }) => ({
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

/** @type {TypeRules<string>} */
export const repeat = {
  keys: ["min", "max", "questions"],
  shape: { ...TEXT, fits: (stored) => typeof stored === "string" && /^\d+$/.test(stored) },
  empty: "",
  countsEntries: true,
  initial: (question) => `${Math.max(1, entryBounds(question).min)}`,
  bounds: {
    ...COUNT_BOUNDS,
    conflict({ min = 0, max }) {
      if (Number(max) > HIGHEST_MAX) return { key: "max", message: `A repeat has at most ${HIGHEST_MAX} entries.` };
      const isOverUsual = max === undefined && Number(min) > USUAL_MAX;
      return isOverUsual ? { key: "min", message: `Give "max" too; it is ${USUAL_MAX} unless given.` } : undefined;
    },
  },
  check: (question, count) =>
    question.required && count === "0" ? { code: "required" } : HOW_MANY.check(entryBounds(question), Number(count)),
  limits: ({ min, max }) => HOW_MANY.limits({ min, max }),
  readParts: (_, { readQuestions }) => ({ questions: readQuestions(MOST_QUESTIONS) }),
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
