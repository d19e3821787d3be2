/** @import { TypeRules } from "../model.js" */
import { COUNT_BOUNDS, rangeOf } from "./checks.js";
import { TEXT } from "./shapes.js";

const LENGTH = rangeOf("too_short", "too_long");

/** @type {TypeRules<string>} */
export const text = {
  keys: ["placeholder", "min", "max"],
  shape: TEXT,
  empty: "",
  typed: true,
  bounds: COUNT_BOUNDS,
  // Counting code points is slow in a long paste.
  check: (question, value) => (question.min || question.max ? LENGTH.check(question, [...value].length) : undefined),
  limits: LENGTH.limits,
  // Phone keyboards add a space after a word.
  matches: (value, wanted) => value.trim() === wanted.trim(),
};

/** @type {TypeRules<string>} */
export const textarea = { ...text, multiline: true };
