/** @import { Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */
import { button, el } from "../../form/dom.js";
import { createCopier } from "../../form/finish/copier.js";
import { copy } from "../shared/by-hand.js";
import { guideAddress } from "./address.js";
import { isCut, problemLines } from "./problem-list.js";

/**
 * One sentence for the person, and a button that copies the problems for the sender. The problems themselves are folded.
 * @param {Locale} locale
 * @param {Problem[]} problems
 */
export function problemReport(locale, problems) {
  const { t } = locale;
  const request = `Your form link did not open. Mend this and send a new link (guide: ${guideAddress()}):`;
  const box = el("textarea", {
    class: "code",
    readonly: true,
    rows: 8,
    dir: "ltr",
    lang: "en",
    "aria-label": t("report"),
  });
  box.value = [request, ...problemLines(problems)].join("\n- ");

  const copier = createCopier(locale, box, copy);
  const details = el(
    "details",
    {},
    el("summary", {}, t("report")),
    el("div", { class: "stack" }, isCut(problems) && el("p", {}, t("whyCut")), copier.failure, box),
  );
  return el(
    "div",
    { class: "stack report" },
    el("p", { role: "alert" }, t("notYourFault")),
    el("div", { class: "row" }, button(t("copyReport"), copier.copy, "btn primary"), copier.success),
    details,
  );
}
