/** @import { Question, Rules } from "../model.js" */
import { COUNT_BOUNDS, checkOptions, HOW_MANY } from "./checks.js";

/**
 * How many options the answer holds.
 * @param {Question} question
 */
export const placesOf = ({ options = [], max = Infinity }) => Math.min(Number(max), options.length);

/** @type {Rules<string[]>} */
export const ranking = {
  bounds: { ...COUNT_BOUNDS },
  check(question, values) {
    const places = placesOf(question);
    return checkOptions(question, values) ?? HOW_MANY.check({ min: places, max: places }, values.length);
  },
  limits(question) {
    const places = placesOf(question);
    return places === question.options?.length ? [] : [{ code: "top", limit: places }];
  },
};
