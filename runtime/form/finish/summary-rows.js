// The terms and descriptions that the last screen's lists are made of.
/** @import { Answer } from "../../format/model.js" */
/** @import { Child } from "../dom.js" */
/** @import { Locale } from "../model.js" */
/** @import { Line } from "./answer-lines.js" */
import { authored, el } from "../dom.js";
import { dirFor } from "../i18n/direction.js";
import { readable } from "../i18n/wording.js";
import { clipped, longText } from "../long-text.js";

/**
 * @typedef {object} SummaryContext
 * @property {Locale} locale
 * @property {(answerId: string, line?: number) => void} [leadTo] given while the form is still on the page
 * @property {(answer: Answer) => HTMLElement} [drawFiles] takes the place of the files' names
 */

/**
 * A name, which leads to its question where that is still on the page.
 * @type {(context: SummaryContext, name: string, answerId: string, line?: number) => HTMLElement}
 */
export function term({ locale, leadTo }, name, answerId, line) {
  if (!leadTo) return el("dt", {}, authored(locale, "span", name));
  const link = authored(locale, "button", name, { type: "button", role: "link", class: "link" });
  link.onclick = () => leadTo(answerId, line);
  return el("dt", {}, link);
}

/** @type {(locale: Locale, answer: Answer) => Child} */
export const noteOf = (locale, { note }) =>
  note && el("dd", { class: "hint" }, `${locale.t("note")}: `, el("bdi", { dir: dirFor(locale, note) }, note));

/**
 * An answer's value. An unchanged text stands whole in the form above, so only its start is repeated.
 * @type {(context: SummaryContext, line: Line) => Child[]}
 */
export function valueRows({ locale, leadTo, drawFiles }, { question, answer }) {
  if (answer.files && drawFiles) return [el("dd", {}, drawFiles(answer))];
  const whole = readable(locale, question, answer);
  const text = leadTo && answer.unchanged ? clipped(whole) : whole;
  return [
    text
      ? el("dd", { dir: dirFor(locale, text) }, longText(text))
      : el("dd", { class: "hint" }, locale.t("unanswered")),
    answer.defaulted && el("dd", { class: "hint" }, locale.t("keptSuggestion")),
  ];
}
