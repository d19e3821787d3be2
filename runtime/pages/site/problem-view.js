/** @import { Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */

import { button, el } from "../../form/dom.js";
import { createCopier } from "../../form/finish/copier.js";
import { copy } from "../shared/by-hand.js";
import { setTitle } from "../shared/document.js";
import { guideAddress } from "./address.js";
import { explanation, headlineKey, problemLines } from "./problem-list.js";

/**
 * Says what is wrong, and hands the person a message from which the sender can mend it.
 * @param {Locale} locale
 * @param {Problem[]} problems
 * @param {HTMLElement} pasteBox
 */
export function problemView(locale, problems, pasteBox) {
  const { t } = locale;
  const request = `Your form link did not open. Mend this and send a new link (guide: ${guideAddress()}):`;
  const box = el("textarea", { id: "report", class: "code", readonly: true, rows: 5, dir: "ltr", lang: "en" });
  box.value = [request, ...problemLines(problems)].join("\n- ");
  const copying = createCopier(locale, box, copy);
  const headline = t(headlineKey(problems));
  setTitle(headline);
  return el(
    "div",
    { class: "stack wide" },
    el("h1", { tabindex: -1 }, headline),
    el(
      "div",
      { class: "alert danger stack", role: "alert" },
      explanation(locale, problems),
      el("p", {}, t("notYourFault")),
    ),
    el(
      "div",
      { class: "panel stack" },
      el("label", { class: "label", for: "report" }, t("report")),
      copying.failure,
      box,
      el("div", {}, button(t("copyReport"), copying.copy, "btn primary")),
      copying.success,
    ),
    pasteBox,
  );
}
