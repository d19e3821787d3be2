/** @import { Fault, Question, TypeRules } from "../model.js" */
import { asNumber } from "../fields.js";
import { rangeOf } from "./checks.js";
import { TEXT } from "./shapes.js";

const NUMBER = /^-?\d+(\.\d+)?$/;
const SIZE = rangeOf("too_low", "too_high");

const POINT_GROUPS_THOUSANDS = /^(de|es|fr|it|pt|nl|da|sv|nb|no|fi|pl|cs|ru|uk|tr|el|ro|hu|id|vi)\b/i;
const GERMAN = /^de\b/i;

const UNGROUPED = /^([-+]?)(\d*)(?:([.,٫])(\d*))?$/;
const GROUPS = [/(?:,\d{2,3})*,\d{3}(?!,)/, /(?:\.\d{3})+(?!\.)/, /(?:[\s'’٬]\d{3})+/].map(({ source }) => source);
const GROUPED = new RegExp(String.raw`^([-+]?)([1-9]\d{0,2}(?:${GROUPS.join("|")}))(?:([.,٫])(\d+))?$`);

/**
 * Whether a comma is sure to be read as the decimal mark.
 * @param {string} lang
 */
export const writesDecimalComma = (lang) => GERMAN.test(lang);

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

/** @type {(typed: string, question: Question, lang: string) => string | Fault} */
function clean(typed, _, lang) {
  const ascii = typed
    .trim()
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/[−－]/, "-")
    .replace(/．/g, ".")
    .replace(/，/g, ",");
  const [, sign, whole, mark, fraction] = UNGROUPED.exec(ascii) ?? GROUPED.exec(ascii) ?? [];
  if (!whole && !fraction) return { code: "not_number" };
  const mayGroup = mark === "," ? !writesDecimalComma(lang) : mark === "." && POINT_GROUPS_THOUSANDS.test(lang);
  if (mayGroup && /^[1-9]\d{0,2}$/.test(whole) && fraction.length === 3) return { code: "ambiguous_number" };
  return `${sign === "-" ? sign : ""}${whole.replace(/\D/g, "") || 0}${fraction ? `.${fraction}` : ""}`;
}

/** @type {TypeRules<string>} */
export const number = {
  keys: ["placeholder", "integer", "min", "max", "unit"],
  shape: TEXT,
  empty: "",
  typed: true,
  bounds: { name: "a number", read: asNumber },
  clean,
  check(question, value) {
    if (!NUMBER.test(value)) return { code: "not_number" };
    if (question.integer && value.includes(".")) return { code: "not_whole" };
    return SIZE.check(question, Number(value));
  },
  limits: SIZE.limits,
  matches: (value, wanted) => value !== "" && wanted !== "" && Number(value) === Number(wanted),
};
