// Values, limits and faults in the person's language.
/** @import { Entry, Fault, Question } from "../model.js" */
import { lang, t } from "../language.js";

/**
 * @param {Question} question
 * @param {unknown} value one option's value, a date, a number or text
 */
function readablePart({ type, options }, value) {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (type === "date") return new Date(`${value}`).toLocaleDateString(lang.ui, { dateStyle: "long", timeZone: "UTC" });
  if (type === "number" && lang.ui === "de") return `${value}`.replace(".", ",");
  return options?.find((option) => option.value === value)?.label ?? `${value}`;
}

/**
 * An answer with option labels in place of values; empty when there is none.
 * @param {Question} question
 * @param {Entry} entry
 */
export function readable(question, { value, other }) {
  const parts = [value ?? []]
    .flat()
    .filter((part) => part !== "")
    .map((part, index) => (question.type === "ranking" ? `${index + 1}. ` : "") + readablePart(question, part));
  return [...parts, ...(other ? [other] : [])].join(", ");
}

/**
 * @param {Question} question
 * @param {Fault} fault
 */
export const faultMessage = (question, [code, limit]) =>
  t(code, limit === undefined ? "" : readablePart(question, limit));

/** @type {Record<string, string[]>} */
const LIMIT_MESSAGES = {
  text: ["too_short", "too_long"],
  textarea: ["too_short", "too_long"],
  number: ["too_low", "too_high"],
  date: ["too_early", "too_late"],
  time: ["too_early", "too_late"],
  multiselect: ["too_few", "too_many"],
  ranking: ["", "top"],
};

/**
 * The question's limits and suggestion, told before they can be missed.
 * @param {Question} question
 */
export function hintFor(question) {
  const limits = [question.min, question.max].map((limit, end) => {
    const code = LIMIT_MESSAGES[question.type]?.[end];
    return code && (limit || (limit === 0 && end)) && faultMessage(question, [code, limit]);
  });
  const suggestion = question.default !== undefined && t("suggested", readable(question, { value: question.default }));
  return [...limits, suggestion].filter(Boolean).join(" ");
}
