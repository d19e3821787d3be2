/** @import { Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */
import { button, el } from "../../form/dom.js";
import { explanation, headlineKey } from "./problem-list.js";

/**
 * What does not open stays in the box, with the cause below it.
 * @param {Locale} locale
 * @param {(pasted: string) => Promise<Problem[] | undefined>} open
 */
export function pasteBox(locale, open) {
  const { t } = locale;
  const box = el("textarea", { id: "paste", class: "code", rows: 2, dir: "ltr", spellcheck: "false" });
  /** @type {HTMLElement | undefined} */
  let alert;
  box.oninput = () => alert?.remove();
  async function onOpen() {
    if (!box.value.trim()) return box.focus();
    const problems = await open(box.value);
    if (!problems) return;
    alert?.remove();
    const headline = el("p", { class: "label" }, t(headlineKey(problems)));
    alert = el("div", { class: "alert danger stack", role: "alert" }, headline, explanation(locale, problems));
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
