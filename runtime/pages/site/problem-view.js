/** @import { Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */
import { el } from "../../form/dom.js";
import { setTitle } from "../shared/document.js";
import { headlineKey } from "./problem-list.js";
import { problemReport } from "./problem-report.js";

/**
 * The page for a link that does not open.
 * @param {Locale} locale
 * @param {Problem[]} problems
 * @param {HTMLElement} pasteBox
 */
export function problemView(locale, problems, pasteBox) {
  const headline = locale.t(headlineKey(problems));
  setTitle(headline);
  return el(
    "div",
    { class: "stack broken" },
    el("h1", { tabindex: -1 }, headline),
    problemReport(locale, problems),
    el("details", {}, el("summary", {}, locale.t("pasteLabel")), pasteBox),
  );
}
