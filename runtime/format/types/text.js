/** @import { Rules } from "../model.js" */
import { COUNT_BOUNDS, rangeOf } from "./checks.js";

const LENGTH = rangeOf("too_short", "too_long");

/** @type {Rules<string>} */
export const text = {
  bounds: COUNT_BOUNDS,
  // Counting code points is slow in a long paste.
  check: (question, value) => (question.min || question.max ? LENGTH.check(question, [...value].length) : undefined),
  limits: LENGTH.limits,
  // Phone keyboards add a space after a word.
  matches: (value, wanted) => value.trim() === wanted.trim(),
};
