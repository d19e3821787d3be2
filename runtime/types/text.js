/** @import { QuestionType } from "../model.js" */
import { textBox } from "../ui/text-box.js";
import { checkBounds } from "./rules.js";

/** @type {QuestionType<string>} */
export const text = {
  empty: "",
  typed: true,
  bounds: "count",
  check: (question, value) => checkBounds(question, [...value].length, "too_short", "too_long"),
  render: (question, id) => textBox(question, id, "input"),
};

/** @type {QuestionType<string>} */
export const textarea = { ...text, render: (question, id) => textBox(question, id, "textarea", { rows: 4 }) };

/**
 * @param {"email" | "url"} kind
 * @param {RegExp} pattern
 * @returns {QuestionType<string>}
 */
const address = (kind, pattern) => ({
  empty: "",
  typed: true,
  clean: (typed) => typed.trim(),
  check: (_, value) => (pattern.test(value) ? undefined : [`not_${kind}`]),
  // Not type=email: Chromium would rewrite the domain to Punycode.
  render: (question, id) =>
    textBox(question, id, "input", { inputmode: kind, autocomplete: kind, autocapitalize: "off", spellcheck: "false" }),
});

export const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;
export const email = address("email", EMAIL);
export const url = address("url", /^https?:\/\/[^\s/?#]\S*$/i);
