// Keeps the page's keyboard shortcuts from firing while the person types in the form.

const EVENTS = ["keydown", "keypress", "keyup", "paste", "cut", "copy"];
/** Dialogs need these to close and to trap the focus. */
const KEYS_FOR_THE_PAGE = ["Escape", "Tab"];

/**
 * Pages skip their shortcuts when an event's target is a field. Outside a shadow root the target is the host element, so
 * that check would fail, and the events stop here instead.
 * @param {ShadowRoot} root
 */
export function containTyping(root) {
  /** @param {Event} event */
  function contain(event) {
    const isInField = /** @type {Element} */ (event.target).matches("input, textarea, select");
    if (isInField && !KEYS_FOR_THE_PAGE.includes(/** @type {KeyboardEvent} */ (event).key)) event.stopPropagation();
  }
  for (const type of EVENTS) root.addEventListener(type, contain);
}
