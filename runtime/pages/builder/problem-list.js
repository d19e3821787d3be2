/** @import { Problem } from "../../format/model.js" */

import { el } from "../../form/dom.js";
import { locale, t } from "../served/shell.js";

const MOST_LISTED = 20;

/**
 * A problem's own message is English and names JSON keys, so this words it again from its code and pointer.
 * @param {Problem} problem
 */
function sentenceFor({ code, pointer }) {
  const [, question, option, key] = /^(?:\/questions\/(\d+))?(?:\/options\/(\d+))?(?:\/([^/]+))?/.exec(pointer) ?? [];
  const field = option
    ? t("option", { number: +option + 1 })
    : key && (locale.has(key) && key !== "required" ? t(key) : key);
  const place = [question && t("question", { number: +question + 1 }), field].filter(Boolean).join(", ");
  const message = locale.has(`problem_${code}`) ? t(`problem_${code}`) : t("problem_other", { code });
  return place ? `${place}: ${message}` : message;
}

/** @type {(lead: string, problems?: Problem[]) => HTMLElement[]} */
export const problemList = (lead, problems = []) => [
  el("p", { class: "label" }, lead),
  ...(problems.length
    ? [el("ul", {}, ...problems.slice(0, MOST_LISTED).map((problem) => el("li", {}, sentenceFor(problem))))]
    : []),
];
