/** @import { Fault, NumberConventions, Question, Rules } from "../model.js" */
import { asNumber } from "../definition/values.js";
import { rangeOf } from "./checks.js";
import { withAsciiDigits } from "./typed-text.js";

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
 * The numbers that typed text can mean: none, one, or with a mark before three digits a whole one and a fraction.
 * @param {string} typed
 */
export function readingsOf(typed) {
  // German prices write a dash for no cents, as in "12,-".
  const ascii = withAsciiDigits(typed);
  const hasDashForCents = /\d[.,]--?$/.test(ascii);
  const number = hasDashForCents ? ascii.replace(/--?$/, "0") : ascii;
  const [, sign, whole, mark, digitsAfterMark] = UNGROUPED.exec(number) ?? GROUPED.exec(number) ?? [];
  const fraction = hasDashForCents ? "" : digitsAfterMark;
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

/**
 * Conditions compare a longer number by its digits alone, since each of them would have to parse it again.
 * @param {string} number
 */
const isComparable = (number) => number !== "" && number.length <= 100;

/** @type {Rules<string>} */
export const number = {
  bounds: { name: "a number", read: asNumber },
  clean,
  check(question, value) {
    if (!NUMBER.test(value)) return { code: "not_number" };
    if (question.integer && value.includes(".")) return { code: "not_whole" };
    return SIZE.check(question, Number(value));
  },
  limits: SIZE.limits,
  matches: (value, wanted) => [value, wanted].every(isComparable) && Number(value) === Number(wanted),
};
