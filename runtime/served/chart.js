/** @import { Question } from "../model.js" */
import { lang, t } from "../language.js";
import { authored, el } from "../ui/dom.js";

/**
 * @param {Question} question
 * @param {string} value as stored, where a boolean is a string
 */
export const storedValue = ({ type }, value) => (type === "yesno" || type === "checkbox" ? value === "true" : value);

/**
 * A table with bars, so that a screen reader gets the same numbers.
 * @param {Question} question
 * @param {{ answered: number, bars: [value: string, count: number][], other: number }} counts
 */
export function chart(question, { answered, bars, other }) {
  /** @param {string | boolean} value */
  const labelOf = (value) =>
    typeof value === "boolean"
      ? t(value ? "yes" : "no")
      : (question.options?.find((option) => option.value === value)?.label ?? value);
  /** @type {(label: string, count: number) => HTMLElement} */
  function row(label, count) {
    const share = answered && count / answered;
    const bar = el("div");
    bar.style.width = `${100 * share}%`;
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, authored("div", label), el("div", { class: "bar" }, bar)),
      el("td", {}, `${count} (${share.toLocaleString(lang.ui, { style: "percent" })})`),
    );
  }
  return el(
    "div",
    { class: "panel" },
    authored("h3", question.label),
    el("p", { class: "hint" }, t(question.type === "ranking" ? "firstPlaces" : "answeredBy", answered)),
    el(
      "table",
      { class: "chart", "aria-label": question.label },
      ...bars.map(([value, count]) => row(labelOf(storedValue(question, value)), count)),
      (question.other || other > 0) && row(t("other"), other),
    ),
  );
}
