import { t } from "../language.js";
import { button, el } from "./dom.js";

/**
 * A button that copies a text box, and a line that says truthfully how that went.
 * @param {string} label
 * @param {HTMLTextAreaElement} box
 */
export function createCopy(label, box) {
  const status = el("p", { role: "status", class: "status" });
  async function copy() {
    let copied = true;
    try {
      // Safari and Firefox allow this only before the first await of a click.
      await navigator.clipboard.writeText(box.value);
    } catch {
      box.focus();
      box.setSelectionRange(0, box.value.length);
      copied = !!document.execCommand?.("copy");
    }
    status.textContent = t(copied ? "copied" : "copyByHand");
  }
  return { button: button(label, copy, "btn primary"), status };
}
