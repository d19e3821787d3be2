/** @import { Problem } from "../../format/model.js" */

import { el } from "../../form/dom.js";
import { locale, t } from "../shared/shell.js";

/**
 * One code can be either: an unknown key is left out with a warning, but a likely typo is a problem.
 * @typedef {"problem" | "warning"} Kind
 */

const MOST_LISTED = 20;
const NAMED_KEYS =
  "title description lang questions label type options rows placeholder min max minLabel maxLabel default prefill content showIf".split(
    " ",
  );

/**
 * A problem's own message is English and names JSON keys, so this words it again from its code and pointer.
 * @param {Problem} problem
 * @param {Kind} kind
 */
function sentenceFor({ code, pointer, message }, kind) {
  const steps = pointer.matchAll(/\/(\w+)(?:\/(\d+))?/g);
  const place = [...steps]
    .map(([, key, index], depth) => {
      const item = { questions: depth ? "inner" : "question", options: "option", rows: "row" }[key];
      if (item && index) return t(item, { number: Number(index) + 1 });
      return NAMED_KEYS.includes(key) ? t(key) : "";
    })
    .filter(Boolean)
    .join(", ");
  const key = pointer.split("/").at(-1);
  const ownKeys = [`${kind}_${code}`, `problem_${code}`];
  const sentence = t(ownKeys.find((one) => locale.has(one)) ?? "problem_other", { key, message });
  return place ? `${place}: ${sentence}` : sentence;
}

/** @type {(lead: string, problems?: Problem[], kind?: Kind) => HTMLElement[]} */
export const problemList = (lead, problems = [], kind = "problem") => [
  el("p", { class: "label" }, lead),
  ...(problems.length
    ? [el("ul", {}, ...problems.slice(0, MOST_LISTED).map((problem) => el("li", {}, sentenceFor(problem, kind))))]
    : []),
];
