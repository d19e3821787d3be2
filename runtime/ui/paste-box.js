import { t } from "../language.js";
import { button, el } from "./dom.js";

/** @param {(pasted: string) => void} onOpen */
export function pasteBox(onOpen) {
  const box = el("textarea", { id: "paste", class: "code", rows: 2, dir: "ltr", spellcheck: "false" });
  const open = () => (box.value.trim() ? onOpen(box.value) : box.focus());
  return el(
    "div",
    { class: "panel stack" },
    el("label", { class: "label", for: "paste" }, t("pasteLabel")),
    box,
    el("div", {}, button(t("open"), open)),
  );
}
