/** @import { Fault, QuestionType } from "../model.js" */
import { lang } from "../language.js";
import { textBox } from "../ui/text-box.js";
import { checkBounds } from "./rules.js";

export const NUMBER = /^-?\d+(\.\d+)?$/;
const POINT_GROUPS_THOUSANDS = /^(de|es|fr|it|pt|nl|da|sv|nb|no|fi|pl|cs|ru|uk|tr|el|ro|hu|id|vi)\b/i;
const GERMAN = /^de\b/i;

/**
 * Unicode lays out each script's digits as a run from zero to nine.
 * @param {string} digit
 */
function digitValue(digit) {
  const code = /** @type {number} */ (digit.codePointAt(0));
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return `${before % 10}`;
}

/**
 * @param {string} typed
 * @param {string} language
 * @returns {string | Fault}
 */
function clean(typed, language) {
  const ascii = typed
    .trim()
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/[−－]/, "-")
    .replace(/．/g, ".")
    .replace(/，/g, ",");
  const [, sign, whole, mark, fraction] =
    /^([-+]?)(\d*)(?:([.,٫])(\d*))?$/.exec(ascii) ??
    /^([-+]?)([1-9]\d{0,2}(?:(?:,\d{2,3})*,\d{3}(?!,)|(?:\.\d{3})+(?!\.)|(?:[\s'’٬]\d{3})+))(?:([.,٫])(\d+))?$/.exec(
      ascii,
    ) ??
    [];
  if (!whole && !fraction) return ["not_number"];
  const mayGroup = mark === "," ? !GERMAN.test(language) : mark === "." && POINT_GROUPS_THOUSANDS.test(language);
  if (mayGroup && /^[1-9]\d{0,2}$/.test(whole) && fraction.length === 3) return ["ambiguous_number"];
  return `${sign === "-" ? sign : ""}${whole.replace(/\D/g, "") || 0}${fraction ? `.${fraction}` : ""}`;
}

/** @type {QuestionType<string>} */
export const number = {
  empty: "",
  typed: true,
  bounds: "number",
  clean,
  check(question, value) {
    if (!NUMBER.test(value)) return ["not_number"];
    if (question.integer && value.includes(".")) return ["not_whole"];
    return checkBounds(question, +value, "too_low", "too_high");
  },
  render(question, id) {
    // The iPhone's number pads have no minus.
    const inputmode = Number(question.min) >= 0 && (question.integer ? "numeric" : "decimal");
    const box = textBox(question, id, "input", { inputmode, class: "short", spellcheck: "false" });
    return {
      ...box,
      write: ({ value, defaulted }) =>
        box.write({ value: defaulted && GERMAN.test(lang.content) ? `${value}`.replace(".", ",") : value }),
    };
  },
};
