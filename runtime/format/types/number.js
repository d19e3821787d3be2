/** @import { Fault, NumberConventions, Question, TypeRules } from "../model.js" */
import { asNumber } from "../definition/fields.js";
import { rangeOf } from "./checks.js";
import { TEXT } from "./shapes.js";

const NUMBER = /^-?\d+(\.\d+)?$/;
const SIZE = rangeOf("too_low", "too_high");

const UNGROUPED = /^([-+]?)(\d*)(?:([.,٫])(\d*))?$/;
const GROUPS = [/(?:,\d{2,3})*,\d{3}(?!,)/, /(?:\.\d{3})+(?!\.)/, /(?:[\s'’٬]\d{3})+/].map(({ source }) => source);
const GROUPED = new RegExp(String.raw`^([-+]?)([1-9]\d{0,2}(?:${GROUPS.join("|")}))(?:([.,٫])(\d+))?$`);

/**
 * Undefined for a tag that is not well formed.
 * @type {(lang: string) => { group: string, decimal: string } | undefined}
 */
export function separatorsOf(lang) {
  try {
    const marks = (1e6 + 0.5).toLocaleString(lang, { numberingSystem: "latn" }).replace(/\d/g, "");
    return { group: marks[0], decimal: marks.slice(-1) };
  } catch {
    return undefined;
  }
}

/**
 * What a point or a comma means, if it means the same in each of the languages.
 * @type {(mark: string, languages: string[]) => "group" | "decimal" | undefined}
 */
function meaningOf(mark, languages) {
  const separators = languages.map(separatorsOf);
  return /** @type {const} */ (["group", "decimal"]).find((role) => separators.every((own) => own?.[role] === mark));
}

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
 * The numbers that typed text can mean: none, one, or with a mark before three digits a whole one and a fraction.
 * @param {string} typed
 */
export function readingsOf(typed) {
  const ascii = typed
    .trim()
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/[−－]/, "-")
    .replace(/．/g, ".")
    .replace(/[，،]/g, ",");
  const [, sign, whole, mark, fraction] = UNGROUPED.exec(ascii) ?? GROUPED.exec(ascii) ?? [];
  if (!whole && !fraction) return {};
  const start = `${sign === "-" ? sign : ""}${whole.replace(/\D/g, "") || 0}`;
  const mayGroup = mark !== "٫" && /^[1-9]\d{0,2}$/.test(whole) && fraction?.length === 3;
  return { mark, decimal: fraction ? `${start}.${fraction}` : start, group: mayGroup ? start + fraction : undefined };
}

/** @type {(typed: string, question: Question, conventions: NumberConventions) => string | Fault} */
function clean(typed, _, { languages, isFraction }) {
  const { mark = "", ...readings } = readingsOf(typed);
  const meaning = readings.group && !isFraction ? meaningOf(mark, languages) : "decimal";
  return meaning ? (readings[meaning] ?? { code: "not_number" }) : { code: "ambiguous_number" };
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
