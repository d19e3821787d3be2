// Nothing moves under a finger; where something must, a second tap does not land on what took its place.
import { BROUGHT_UP } from "./dom.js";

/** Marks a button that people press several times in a row, and that moves each time. */
export const REPEATS = "data-repeats";

const DOUBLE_TAP_MS = 700;
const SAME_SPOT_PX = 16;

/** @type {(element: Element, point: MouseEvent) => boolean} */
function covers(element, { clientX, clientY }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

/** @type {(first: MouseEvent, second: MouseEvent) => boolean} */
export const isDoubleTap = (first, second) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX;

/** @param {Event} event */
const buttonOf = ({ target }) => /** @type {Element} */ (target).closest("button");

/**
 * A click by keyboard, by script or through a label counts no taps.
 * @param {MouseEvent} event
 */
export const isTap = (event) => event.detail > 0;

/** @param {HTMLElement} root */
function guardSecondTaps(root) {
  /** @type {{ button: HTMLElement, tap: MouseEvent, scrolledTo?: number } | undefined} */
  let last;
  const scrollPosition = () => root.getBoundingClientRect().top;

  /**
   * The button that this tap was meant for, if that has left the spot.
   * @param {MouseEvent} event
   */
  function missedButton(event) {
    if (!last || !isTap(event) || !isDoubleTap(last.tap, event)) return undefined;
    // Whoever has scrolled since is aiming anew.
    if (last.scrolledTo !== scrollPosition()) return undefined;
    return buttonOf(event) === last.button || covers(last.button, last.tap) ? undefined : last.button;
  }

  // Else it would still move the focus, or open a menu.
  root.addEventListener("mousedown", (event) => missedButton(event) && event.preventDefault(), { capture: true });
  root.addEventListener(
    "click",
    (event) => {
      if (!isTap(event)) return;
      const missed = missedButton(event);
      if (!missed) {
        const button = buttonOf(event);
        last = button ? { button, tap: event } : undefined;
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      if (!missed.hasAttribute(REPEATS)) return;
      last = { button: missed, tap: event };
      missed.click();
    },
    { capture: true },
  );
  // By now the button has done its work, and any scrolling that belongs to it.
  root.addEventListener("click", () => {
    if (last) last.scrolledTo ??= scrollPosition();
  });
  // A quick reply scrolls once more, between the two taps.
  root.addEventListener(BROUGHT_UP, () => {
    if (last?.scrolledTo !== undefined) last.scrolledTo = scrollPosition();
  });
}

/**
 * At the page's end, a form that grows shorter would slide down. Buttons may change the layout, so they let go.
 * @param {HTMLElement} root
 */
function holdHeight(root) {
  root.addEventListener("pointerdown", () => root.style.setProperty("min-height", `${root.offsetHeight}px`));
  root.addEventListener("click", (event) => buttonOf(event) && root.style.removeProperty("min-height"));
}

/** @param {HTMLElement} root */
export function keepSteady(root) {
  // In this order, since letting go of the height may scroll.
  holdHeight(root);
  guardSecondTaps(root);
}
