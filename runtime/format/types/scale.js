/** @import { Bound, TypeRules } from "../model.js" */
import { asWholeNumber } from "../definition/fields.js";
import { TEXT } from "./shapes.js";

const MAX_STEPS = 11;

/** @param {{ min?: Bound, max?: Bound }} bounds */
function endsOf({ min = 1, max = 5 }) {
  return { first: Number(min), count: Number(max) - Number(min) + 1 };
}

/** @param {{ min?: Bound, max?: Bound }} bounds */
export function stepsOf(bounds) {
  const { first, count } = endsOf(bounds);
  return Array.from({ length: count }, (_, step) => `${first + step}`);
}

/** @type {TypeRules<string>} */
export const scale = {
  keys: ["min", "max", "minLabel", "maxLabel"],
  shape: TEXT,
  empty: "",
  alwaysWhole: true,
  bounds: {
    name: "a whole number",
    read: asWholeNumber,
    conflict(bounds) {
      const { count } = endsOf(bounds);
      if (count >= 2 && count <= MAX_STEPS) return undefined;
      const message = `A scale has 2 to ${MAX_STEPS} steps; "min" is 1 and "max" 5 unless given.`;
      return { key: bounds.max === undefined ? "min" : "max", message };
    },
  },
  check: (question, value) => (stepsOf(question).includes(value) ? undefined : { code: "not_option" }),
  wording: ({ min, max, minLabel, maxLabel }) => [min, max, minLabel, maxLabel],
};
