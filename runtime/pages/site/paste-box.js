/** @import { Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */
import { button, el } from "../../form/dom.js";
import { headlineKey } from "./problem-list.js";
import { problemReport } from "./problem-report.js";

/**
 * What does not open stays in the box, with a message for its sender below it.
 * @param {Locale} locale
 * @param {(pasted: string) => Promise<Problem[] | undefined>} open
 */
export function pasteBox(locale, open) {
  const { t } = locale;
  const box = el("textarea", {
    id: "paste",
    class: "code",
    rows: 2,
    dir: "ltr",
    spellcheck: "false",
    "aria-label": t("pasteLabel"),
  });
  /** @type {HTMLElement | undefined} */
  let alert;
  box.oninput = () => alert?.remove();
  async function onOpen() {
    if (!box.value.trim()) return box.focus();
    const problems = await open(box.value);
    if (!problems) return;
    alert?.remove();
    const headline = el("p", { class: "label", role: "alert" }, t(headlineKey(problems)));
    alert = el("div", { class: "stack unopened" }, headline, problemReport(locale, problems));
    panel.append(alert);
    alert.scrollIntoView({ block: "nearest" });
  }
  const panel = el(
    "div",
    { class: "panel stack", lang: locale.tag, dir: locale.direction },
    el("label", { class: "label", for: "paste" }, t("pasteLabel")),
    box,
    el("div", {}, button(t("open"), onOpen)),
  );
  return panel;
}
