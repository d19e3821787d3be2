// Values, limits and faults in the person's language.
/** @import { Input, Fault, Question } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { rulesOf } from "../../format/types/index.js";
import { viewOf } from "../controls/index.js";
import { hasLongSuggestion } from "../prefill/long-suggestion.js";
import { bidiIsolated, directionOfLanguage, directionOfText, isolated } from "./direction.js";
import { namesInstants, optionLabels } from "./labels.js";

/**
 * @param {Locale} locale
 * @param {Question} question
 * @param {string | number | boolean} value a whole value, one of a list's, or a limit
 * @param {Map<unknown, string>} labels of the question's options
 */
export function readablePart(locale, question, value, labels = optionLabels(locale, question)) {
  if (typeof value === "boolean") return locale.t(value ? "yes" : "no");
  const label = labels.get(value);
  if (label !== undefined) return label;
  const text = viewOf(question).readable?.(`${value}`, locale) ?? `${value}`;
  return question.unit ? `${text} ${question.unit}` : text;
}

/**
 * An answer with option labels in place of values; empty when there is none.
 * @param {Locale} locale
 * @param {Question} question
 * @param {Input} input
 */
export function readable(locale, question, { value, other, attach }) {
  if (attach) return locale.t("willAttach");
  const values = [value ?? []].flat().filter((part) => part !== "");
  const labels = optionLabels(locale, values.length ? question : {});
  const parts = [...values.map((part) => readablePart(locale, question, part, labels)), ...(other ? [other] : [])];
  // Among right-to-left items, neighbours in Latin script would run together and swap places with their numbers.
  const direction = directionOfText(parts.join(""));
  const items = parts.map((part) => bidiIsolated(part, direction));
  return (rulesOf(question).ordered ? items.map((item, index) => `${index + 1}. ${item}`) : items).join(", ");
}

/** @type {(locale: Locale, question: Question, fault: Fault) => string} */
export const faultMessage = (locale, question, { code, limit, until, column }) =>
  locale.t(viewOf(question).faultKeys?.[code] ?? code, {
    limit: limit !== undefined && readablePart(locale, column ?? question, limit),
    column: column?.label,
    until: until !== undefined && readablePart(locale, question, until),
  });

/** @param {Question} question */
export const mayNeedHint = (question) =>
  !!rulesOf(question).limits?.(question).length || question.default !== undefined || namesInstants(question);

/**
 * The question's limits and suggestion, told before they can be missed.
 * @param {Locale} locale
 * @param {Question} question
 */
export function hintFor(locale, question) {
  const limits = rulesOf(question).limits?.(question) ?? [];
  const sentences = limits.map((limit) => faultMessage(locale, question, limit));
  if (namesInstants(question)) {
    sentences.push(locale.t("inYourZone", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone }));
  }
  if (question.default !== undefined && !viewOf(question).namesSuggestion && !hasLongSuggestion(question)) {
    sentences.push(locale.t("suggested", { answer: readable(locale, question, { value: question.default }) }));
  }
  const [hint, own] = [sentences.join(" "), directionOfLanguage(locale.tag)];
  // Else the sentences would follow each other against their own direction.
  return sentences.length > 1 && own !== locale.direction ? isolated(hint, own) : hint;
}
