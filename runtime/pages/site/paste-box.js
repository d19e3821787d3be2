/** @import { Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */
import { button, el, fill } from "../../form/dom.js";
import { headlineKey, problemList } from "./problem-list.js";

/**
 * What does not open stays in the box, with the cause below it.
 * @param {Locale} locale
 * @param {(pasted: string) => Promise<Problem[] | undefined>} open
 */
export function pasteBox({ t }, open) {
  const box = el("textarea", { id: "paste", class: "code", rows: 2, dir: "ltr", spellcheck: "false" });
  const alert = el("div", { class: "alert danger stack", role: "alert" });
  box.oninput = () => fill(alert);
  async function onOpen() {
    if (!box.value.trim()) return box.focus();
    const problems = await open(box.value);
    if (!problems) return;
    fill(alert, el("p", { class: "label" }, t(headlineKey(problems))), problemList(problems));
    alert.scrollIntoView({ block: "nearest" });
  }
  return el(
    "div",
    { class: "panel stack" },
    el("label", { class: "label", for: "paste" }, t("pasteLabel")),
    box,
    el("div", {}, button(t("open"), onOpen)),
    alert,
  );
}
