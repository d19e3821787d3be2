import { button, el, focusInPlace, setShown, setText } from "../../form/dom.js";
import { iconButton } from "../../form/icons.js";
import { t } from "../shared/shell.js";

/**
 * @typedef {object} Undoable
 * @property {string} text
 * @property {() => void} undo
 * @property {boolean} [replacesAll] then undoing it would wipe whatever was done since
 */

/** What was removed can be brought back, last first. */
export function createUndoBar() {
  /** @type {Undoable[]} */
  const stack = [];
  const message = el("p", { role: "status" });
  const undo = button(t("undo"), () => {
    const last = stack.pop();
    show(true);
    last?.undo();
  });
  const close = iconButton("close", t("close"), () => {
    show(false);
    focusInPlace(element);
  });
  const element = el("div", { class: "news" }, message, undo, close);

  /** @param {boolean} isNews */
  function show(isNews) {
    const last = stack.at(-1);
    setText(message, last?.text ?? "");
    setShown(undo, last);
    setShown(close, last && isNews);
    element.classList.toggle("unseen", !last);
    element.classList.toggle("alert", !!last);
    element.classList.toggle("pinned", !!last && isNews);
  }
  show(false);

  return {
    element,
    /** @param {Undoable} undoable */
    add(undoable) {
      stack.push(undoable);
      show(true);
    },
    /** After a change that cannot be undone. */
    moveOn() {
      stack.splice(0, stack.findLastIndex(({ replacesAll }) => replacesAll) + 1);
      show(false);
    },
  };
}
