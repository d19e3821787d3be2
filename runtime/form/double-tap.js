// A double tap counts as one tap. Its second tap neither repeats an action nor lands on whatever has moved under the finger.
import { BROUGHT_UP } from "./dom.js";

/** Marks a button that people press several times in a row, so that every tap counts, even if the button has moved. */
export const REPEATS = "data-repeats";

/** Marks an element that is no button, but acts on a tap as one does. */
export const TAPPABLE = "data-tappable";

const DOUBLE_TAP_MS = 700;
const SAME_SPOT_PX = 16;

/**
 * A click by keyboard, by script or through a label is no tap.
 * @param {MouseEvent} event
 */
export const isTap = (event) => event.detail > 0;

/** @type {(first: MouseEvent, second: MouseEvent) => boolean} */
const isDoubleTap = (first, second) =>
  isTap(second) &&
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX;

/** @type {(element: Element, point: MouseEvent) => boolean} */
function covers(element, { clientX, clientY }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

/** @type {(event: Event) => HTMLElement | null} */
const buttonOf = ({ target }) => /** @type {Element} */ (target).closest(`button, a[href], [${TAPPABLE}]`);

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * The latest tap on a button whose surroundings are guarded. A page needs only one, however many forms it holds.
 * @type {{ root: HTMLElement, tap: MouseEvent } | undefined}
 */
let guarded;

/** @param {MouseEvent} event */
function swallowOutside(event) {
  if (guarded && isDoubleTap(guarded.tap, event) && !event.composedPath().includes(guarded.root)) swallow(event);
}

/**
 * Guards every button and link in `root`.
 * @param {HTMLElement} root
 * @param {Window} [surroundings] also keeps the second tap from the rest of this page, which may move or change in reply
 */
export function guardDoubleTaps(root, surroundings) {
  /** @type {{ button: HTMLElement, tap: MouseEvent, scrolledTo?: number } | undefined} */
  let last;
  const scrollPosition = () => root.getBoundingClientRect().top;

  /**
   * The button that this tap was meant for, if that has left the spot.
   * @param {MouseEvent} event
   */
  function missedButton(event) {
    if (!last || !isDoubleTap(last.tap, event)) return undefined;
    // Whoever has scrolled since is aiming anew.
    if (last.scrolledTo !== scrollPosition()) return undefined;
    return buttonOf(event) === last.button || covers(last.button, last.tap) ? undefined : last.button;
  }

  /** @param {MouseEvent} event */
  const pressesAgain = (event) => event.detail > 1 && buttonOf(event)?.hasAttribute(REPEATS) === false;

  /** @param {MouseEvent} event */
  function onPress(event) {
    // Without this, a swallowed tap would still move the focus or open a menu.
    if (missedButton(event) || pressesAgain(event)) event.preventDefault();
  }

  /** @param {MouseEvent} tap */
  function onClick(tap) {
    if (!isTap(tap)) return;
    const missed = missedButton(tap);
    if (missed || pressesAgain(tap)) {
      swallow(tap);
      if (!missed?.hasAttribute(REPEATS)) return;
      last = { button: missed, tap };
      missed.click();
      return;
    }
    const button = buttonOf(tap);
    last = button ? { button, tap } : undefined;
    if (button && surroundings) guarded = { root, tap };
  }

  root.addEventListener("mousedown", onPress, { capture: true });
  root.addEventListener("click", onClick, { capture: true });
  // Once the click has bubbled, the button has done its work, and any scrolling that belongs to it.
  root.addEventListener("click", () => {
    if (last) last.scrolledTo ??= scrollPosition();
  });
  // A quick reply from a server scrolls once more, between the two taps.
  root.addEventListener(BROUGHT_UP, () => {
    if (last?.scrolledTo !== undefined) last.scrolledTo = scrollPosition();
  });
  surroundings?.addEventListener("mousedown", swallowOutside, { capture: true });
  surroundings?.addEventListener("click", swallowOutside, { capture: true });
}
