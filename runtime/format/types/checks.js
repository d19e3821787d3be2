// What several types check alike.
/** @import { Bound, BoundRules, Fault, Question } from "../model.js" */
import { asWholeNumber } from "../definition/values.js";

/**
 * The two faults that a pair of bounds can give.
 * @param {string} under
 * @param {string} over
 */
export const rangeOf = (under, over) => ({
  /** @type {(bounds: { min?: Bound, max?: Bound }, measure: Bound) => Fault | undefined} */
  check({ min, max }, measure) {
    if (min !== undefined && measure < min) return { code: under, limit: min };
    if (max !== undefined && measure > max) return { code: over, limit: max };
    return undefined;
  },
  /**
   * A minimum of zero goes without saying.
   * @type {(bounds: { min?: Bound, max?: Bound }) => Fault[]}
   */
  limits: ({ min, max }) => [
    ...(min ? [{ code: under, limit: min }] : []),
    ...(max === undefined ? [] : [{ code: over, limit: max }]),
  ],
});

export const HOW_MANY = rangeOf("too_few", "too_many");

/** @type {BoundRules["read"]} */
function readCount(given, key) {
  const count = asWholeNumber(given);
  const least = key === "min" ? 0 : 1;
  return count !== undefined && count >= least ? count : undefined;
}

/**
 * Bounds on a number of characters or options.
 * @type {BoundRules}
 */
export const COUNT_BOUNDS = { name: "a whole number above 0", read: (given, key) => readCount(given, key) };

/**
 * Each value is a declared option, and none comes twice.
 * @param {Question} question
 * @param {string[]} values
 * @returns {Fault | undefined}
 */
export function checkOptions({ options = [] }, values) {
  if (values.length > options.length) return { code: "not_option" };
  const declared = options.filter(({ value }) => values.includes(value));
  return declared.length === values.length ? undefined : { code: "not_option" };
}
