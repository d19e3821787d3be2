/** @import { Fault, Question } from "../model.js" */

/**
 * @param {{ min?: number | string, max?: number | string }} bounds
 * @param {number | string} measure
 * @param {string} under
 * @param {string} over
 * @returns {Fault | undefined}
 */
export function checkBounds({ min, max }, measure, under, over) {
  if (min !== undefined && measure < min) return [under, min];
  return max !== undefined && measure > max ? [over, max] : undefined;
}

/**
 * Each value is a declared option, and none comes twice.
 * @param {Question} question
 * @param {string[]} values
 * @returns {Fault | undefined}
 */
export const checkOptions = ({ options = [] }, values) =>
  options.filter(({ value }) => values.includes(value)).length === values.length ? undefined : ["not_option"];

/**
 * @param {Question} question
 * @param {string} value
 * @param {string} [other]
 */
export const checkOneOption = (question, value, other) => checkOptions(question, other === undefined ? [value] : []);
