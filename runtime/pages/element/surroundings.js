// A form's button may scroll the page or shorten the form, and the page may answer by moving too. What then lies under
// the finger is another form, or something of the page's own.
import { isDoubleTap, isTap } from "../../form/steady.js";

/** @type {{ view: HTMLElement, tap: MouseEvent } | undefined} */
let last;

/** @param {MouseEvent} event */
function swallowStrayTap(event) {
  if (!last || !isTap(event) || !isDoubleTap(last.tap, event) || event.composedPath().includes(last.view)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Keeps the second tap of a double tap on one of its buttons from landing outside `view`.
 * @param {HTMLElement} view one form, and not the next that the same element shows
 */
export function guardSurroundings(view) {
  /** @param {MouseEvent} tap */
  function remember(tap) {
    if (isTap(tap) && tap.composedPath().some((node) => node instanceof HTMLButtonElement)) last = { view, tap };
  }
  view.addEventListener("click", remember, { capture: true });
  // The window keeps one of each, however many forms ask.
  addEventListener("mousedown", swallowStrayTap, { capture: true });
  addEventListener("click", swallowStrayTap, { capture: true });
}
