/** @import { Rules } from "../model.js" */
import { COUNT_BOUNDS, checkOptions, HOW_MANY } from "./checks.js";

/** @type {Rules<string[]>} */
export const multiselect = {
  bounds: {
    ...COUNT_BOUNDS,
    conflict({ min = 0, max = Infinity }, choices) {
      const isOutOfReach = min <= max && Number(min) > choices;
      return isOutOfReach ? { key: "min", expected: "at most the number of options" } : undefined;
    },
  },
  check(question, values, other) {
    const count = values.length + (other ? 1 : 0);
    const hasExclusive = question.options?.some(({ value, exclusive }) => exclusive && values.includes(value));
    return checkOptions(question, values) ?? HOW_MANY.check(hasExclusive ? { max: 1 } : question, count);
  },
  limits({ min, max, options = [], other }) {
    const choices = options.length + (other ? 1 : 0);
    return HOW_MANY.limits({ min, max: Number(max) <= choices ? max : undefined });
  },
};
