/** @import { Locale } from "./model.js" */
import { button, el, setText } from "./dom.js";

/**
 * A button that copies a text box, and two lines that say truthfully how that went.
 * @param {Locale} locale
 * @param {string} label
 * @param {HTMLTextAreaElement} box
 * @param {(box: HTMLTextAreaElement) => Promise<boolean>} copy
 */
export function createCopyButton({ t }, label, box, copy) {
  const success = el("p", { role: "status", class: "status" });
  const failure = el("p", { role: "status", class: "status" });
  /** @type {string | undefined} */
  let onClipboard;
  function tell() {
    const news = box.value === onClipboard ? "copied" : "copyAgain";
    setText(success, onClipboard === undefined ? "" : t(news));
  }
  async function onClick() {
    const copying = copy(box);
    const text = box.value;
    const copied = await copying;
    onClipboard = copied ? text : undefined;
    tell();
    setText(failure, copied ? "" : t("copyByHand"));
    if (!copied) failure.scrollIntoView({ block: "center" });
  }
  return {
    button: button(label, onClick, "btn primary"),
    /** Belongs beside the button. */
    success,
    /** Belongs beside the box, from which the person must then copy. */
    failure,
    /** For when the box has changed. */
    recheck() {
      tell();
      setText(failure, "");
    },
  };
}
