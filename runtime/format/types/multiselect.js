/** @import { TypeRules } from "../model.js" */
import { COUNT_BOUNDS, checkOptions, HOW_MANY } from "./checks.js";
import { LIST } from "./shapes.js";

/** @type {TypeRules<string[]>} */
export const multiselect = {
  aliases: ["multiple_choice"],
  keys: ["options", "other", "min", "max", "exclusive"],
  shape: LIST,
  empty: [],
  bounds: {
    ...COUNT_BOUNDS,
    conflict({ min = 0, max = Infinity }, choices) {
      const isOutOfReach = min <= max && Number(min) > choices;
      return isOutOfReach ? { key: "min", message: '"min" must not be above the number of options.' } : undefined;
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
