/** @import { Column } from "./questions.js" */

import { authored, el } from "../../form/dom.js";
import { readablePart } from "../../form/i18n/wording.js";
import { rulesOf, takes } from "../../format/types/index.js";
import { stepsOf } from "../../format/types/scale.js";
import { locale, t } from "../shared/shell.js";
import { marked, storedValue } from "./questions.js";

/**
 * @typedef {object} Counts
 * @property {string} title
 * @property {number} answered
 * @property {number} defaulted
 * @property {number} unchanged
 * @property {[value: string, count: number][]} bars
 * @property {number} other
 * @property {Record<string, number> | null} numbers
 */

/** @type {(question: Column, value: string) => string} */
function barLabel(question, value) {
  if (!takes(question, "minLabel")) return readablePart(locale, question, storedValue(question, value));
  const steps = stepsOf(question);
  const end = (value === steps[0] && question.minLabel) || (value === steps.at(-1) && question.maxLabel);
  return marked(end ? `${value} = ${end}` : value, question.removed_values?.includes(value));
}

/** @type {(label: string, count: number, answered: number) => HTMLElement} */
function barRow(label, count, answered) {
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

/** @type {(question: Column, numbers: Record<string, number>) => HTMLElement} */
function figures(question, numbers) {
  const names = takes(question, "minLabel") ? ["median", "mean"] : ["least", "median", "mean", "most", "sum"];
  /** @param {string} name */
  function figure(name) {
    const value = numbers[name] ?? NaN;
    const isRounded = name === "mean" && Math.abs(value) >= 1;
    const digits = isRounded ? { maximumFractionDigits: 2 } : { maximumSignificantDigits: name === "mean" ? 3 : 15 };
    const text = [value.toLocaleString(locale.tag, digits), question.unit].filter(Boolean).join(" ");
    return el("div", {}, el("dt", { class: "hint" }, t(name)), el("dd", {}, text));
  }
  return el("dl", { class: "figures" }, ...names.map(figure));
}

/**
 * The bars stand in a table, so that a screen reader gets the same numbers.
 * @type {(question: Column, counts: Counts) => HTMLElement}
 */
export function chart(question, { title, answered, defaulted, unchanged, bars, other, numbers }) {
  const facts = [
    t(rulesOf(question).ordered ? "firstPlaces" : "answeredBy", { count: answered }),
    defaulted && t("defaulted", { count: defaulted }),
    unchanged && t("leftUnchanged", { count: unchanged }),
  ];
  return el(
    "div",
    { class: "panel" },
    authored(locale, "h3", marked(title, question.removed)),
    el("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    bars.length > 0 &&
      el(
        "table",
        { class: "chart", "aria-label": title },
        ...bars.map(([value, count]) => barRow(barLabel(question, value), count, answered)),
        (question.other || other > 0) && barRow(t("other"), other, answered),
      ),
    numbers && figures(question, numbers),
  );
}
