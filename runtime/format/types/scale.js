/** @import { Bound, Rules } from "../model.js" */
import { asWholeNumber } from "../definition/values.js";
import { LIMITS } from "../table.js";

/** @param {{ min?: Bound, max?: Bound }} bounds */
function endsOf({ min = 1, max = 5 }) {
  return { first: Number(min), count: Number(max) - Number(min) + 1 };
}

/** @param {{ min?: Bound, max?: Bound }} bounds */
export function stepsOf(bounds) {
  const { first, count } = endsOf(bounds);
  return Array.from({ length: count }, (_, step) => `${first + step}`);
}

/** @type {Rules<string>} */
export const scale = {
  bounds: {
    name: "a whole number",
    read: asWholeNumber,
    conflict(bounds) {
      const { count } = endsOf(bounds);
      if (count >= 2 && count <= LIMITS.scaleSteps) return undefined;
      const expected = `such that the scale has 2 to ${LIMITS.scaleSteps} steps ("min" is 1 and "max" 5 unless given)`;
      return { key: bounds.max === undefined ? "min" : "max", expected };
    },
  },
  check: (question, value) => (stepsOf(question).includes(value) ? undefined : { code: "not_option" }),
};
