/** @import { Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */
import { el } from "../../form/dom.js";

/**
 * In English, because they are for the agent.
 * @param {Problem[]} problems
 */
export const problemLines = (problems) =>
  problems.map(({ code, pointer, message }) => `${pointer && `${pointer}: `}${message} (${code})`);

/** @param {Problem[]} problems */
export const isCut = ([{ code }]) => code === "cut_link";

/**
 * A cut is all that the person can mend, so it alone is told in their language.
 * @type {(locale: Locale, problems: Problem[]) => HTMLElement}
 */
export function explanation({ t }, problems) {
  if (isCut(problems)) return el("p", {}, t("whyCut"));
  return el("ul", { lang: "en", dir: "ltr" }, ...problemLines(problems).map((line) => el("li", {}, line)));
}

/** @param {Problem[]} problems */
export function headlineKey(problems) {
  if (problems[0].code === "old_browser") return "oldBrowser";
  return isCut(problems) ? "linkCut" : "linkBroken";
}
