// Which way text runs.
/** @import { Form } from "../../format/model.js" */
/** @import { Direction, Locale } from "../model.js" */

const RIGHT_TO_LEFT_TAG = /^(ar|ckb|dv|fa|he|iw|ps|sd|ug|ur|yi)\b(?!-(latn|deva))|-(arab|hebr)\b/i;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const LABELS_SAMPLED = 10;

/** @type {(tag: string) => Direction} */
export const directionOfLanguage = (tag) => (RIGHT_TO_LEFT_TAG.test(tag) ? "rtl" : "ltr");

/**
 * Without a `lang`, a form runs the way that most of its first labels do.
 * @type {(form: Form) => Direction}
 */
export function directionOfForm({ lang, title, questions }) {
  if (lang) return directionOfLanguage(lang);
  const texts = [title, ...questions.slice(0, LABELS_SAMPLED).map(({ label }) => label)];
  return 2 * texts.filter((text) => RIGHT_TO_LEFT.test(text)).length > texts.length ? "rtl" : "ltr";
}

/**
 * The `dir` for someone's text. With `auto` alone, an Arabic sentence that starts with a Latin word would turn around.
 * @type {(locale: Locale, text: string) => string | undefined}
 */
export function dirFor({ direction }, text) {
  if (RIGHT_TO_LEFT.test(text)) return direction === "rtl" ? "rtl" : "auto";
  return direction === "rtl" ? "ltr" : undefined;
}

/**
 * Keeps the words, signs and punctuation of `text` in their order among words that run the other way.
 * @type {(text: string, direction: Direction) => string}
 */
export const isolated = (text, direction) => `${direction === "rtl" ? "\u2067" : "\u2066"}${text}\u2069`;

/** @type {(text: string) => Direction} */
export const directionOfText = (text) => (RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr");

/** @type {(value: string, around: Direction) => string} */
export function bidiIsolated(value, around) {
  const own = directionOfText(value);
  return own === around ? value : isolated(value, own);
}
