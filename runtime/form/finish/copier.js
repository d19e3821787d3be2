/** @import { Locale } from "../model.js" */
import { el, setText } from "../dom.js";

/**
 * Copies a text box, with two lines that say truthfully how that went.
 * @param {Locale} locale
 * @param {HTMLTextAreaElement} box
 * @param {(box: HTMLTextAreaElement) => Promise<boolean>} copy
 */
export function createCopier({ t }, box, copy) {
  const success = el("p", { role: "status", class: "status" });
  const failure = el("p", { role: "status", class: "status" });
  /** @type {string | undefined} */
  let onClipboard;
  /** For when the box has changed. */
  function recheck() {
    const news = box.value === onClipboard ? "copied" : "copyAgain";
    setText(success, onClipboard === undefined ? "" : t(news));
    setText(failure, "");
  }
  return {
    async copy() {
      const text = box.value;
      const copied = await copy(box);
      onClipboard = copied ? text : undefined;
      recheck();
      if (copied) return;
      setText(failure, t("copyByHand"));
      failure.scrollIntoView({ block: "center" });
    },
    recheck,
    /** Belongs beside the button. */
    success,
    /** Belongs beside the box, from which the person must then copy. */
    failure,
  };
}
