// Values, limits and faults in the person's language.
/** @import { Input, Fault, Question } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { rulesOf } from "../../format/types/index.js";
import { instantOf } from "../../format/types/moment.js";
import { viewOf } from "../controls/index.js";
import { directionOfLanguage, isolated } from "./direction.js";
import { labelOf } from "./option-label.js";

/**
 * @param {Locale} locale
 * @param {Question} question
 * @param {string | number | boolean} value a whole value, one of a list's, or a limit
 */
export function readablePart(locale, question, value) {
  if (typeof value === "boolean") return locale.t(value ? "yes" : "no");
  const option = question.options?.find((option) => option.value === value);
  if (option) return labelOf(locale, option);
  const text = viewOf(question).readable?.(`${value}`, locale) ?? `${value}`;
  return question.unit ? `${text} ${question.unit}` : text;
}

/**
 * An answer with option labels in place of values; empty when there is none.
 * @param {Locale} locale
 * @param {Question} question
 * @param {Input} input
 */
export function readable(locale, question, { value, other }) {
  const values = [value ?? []].flat().filter((part) => part !== "");
  const labels = values.map((part) => readablePart(locale, question, part));
  const parts = rulesOf(question).ordered ? labels.map((label, index) => `${index + 1}. ${label}`) : labels;
  return (other ? [...parts, other] : parts).join(", ");
}

/** @type {(locale: Locale, question: Question, fault: Fault) => string} */
export const faultMessage = (locale, question, { code, limit, until }) =>
  locale.t(viewOf(question).faultKeys?.[code] ?? code, {
    limit: limit !== undefined && readablePart(locale, question, limit),
    until: until !== undefined && readablePart(locale, question, until),
  });

/**
 * The question's limits and suggestion, told before they can be missed.
 * @param {Locale} locale
 * @param {Question} question
 */
export function hintFor(locale, question) {
  const limits = rulesOf(question).limits?.(question) ?? [];
  const sentences = limits.map((limit) => faultMessage(locale, question, limit));
  if (question.options?.some(instantOf)) {
    sentences.push(locale.t("inYourZone", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone }));
  }
  if (question.default !== undefined && !viewOf(question).namesSuggestion) {
    sentences.push(locale.t("suggested", { answer: readable(locale, question, { value: question.default }) }));
  }
  const [hint, own] = [sentences.join(" "), directionOfLanguage(locale.tag)];
  // Else the sentences would follow each other against their own direction.
  return sentences.length > 1 && own !== locale.direction ? isolated(hint, own) : hint;
}
