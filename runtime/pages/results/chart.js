/** @import { Question } from "../../format/model.js" */

import { authored, el } from "../../form/dom.js";
import { readablePart } from "../../form/wording.js";
import { rulesOf } from "../../format/types/index.js";
import { FLAG } from "../../format/types/shapes.js";
import { locale, t } from "../served/shell.js";

/**
 * @param {Question} question
 * @param {string} value as stored, where a boolean is a string
 */
export const storedValue = (question, value) => (rulesOf(question).shape === FLAG ? value === "true" : value);

/**
 * A table with bars, so that a screen reader gets the same numbers.
 * @param {Question} question
 * @param {{ answered: number, bars: [value: string, count: number][], other: number }} counts
 */
export function chart(question, { answered, bars, other }) {
  const { part } = question;
  // A repeat's question has one chart for all entries.
  const title = part?.entry ? `${part.of.label}: ${part.written.label}` : question.label;
  /** @type {(label: string, count: number) => HTMLElement} */
  function row(label, count) {
    const share = answered && count / answered;
    const bar = el("div");
    bar.style.width = `${100 * share}%`;
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, authored(locale, "div", label), el("div", { class: "bar" }, bar)),
      el("td", {}, `${count} (${share.toLocaleString(locale.tag, { style: "percent" })})`),
    );
  }
  return el(
    "div",
    { class: "panel" },
    authored(locale, "h3", title),
    el("p", { class: "hint" }, t(rulesOf(question).ordered ? "firstPlaces" : "answeredBy", { count: answered })),
    el(
      "table",
      { class: "chart", "aria-label": title },
      ...bars.map(([value, count]) => row(readablePart(locale, question, storedValue(question, value)), count)),
      (question.other || other > 0) && row(t("other"), other),
    ),
  );
}
