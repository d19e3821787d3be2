// Keeps a form from moving under a finger.
import { guardDoubleTaps } from "./double-tap.js";

/**
 * Keeps the height while a field is tapped: at the page's end, a form that grows shorter would slide down.
 * A button releases it, since buttons may change the layout.
 * @param {HTMLElement} root
 */
function holdHeight(root) {
  root.addEventListener("pointerdown", () => root.style.setProperty("min-height", `${root.offsetHeight}px`));
  root.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("button")) root.style.removeProperty("min-height");
  });
}

/** @type {typeof guardDoubleTaps} */
export function keepSteady(root, surroundings) {
  // In this order, since releasing the height may scroll.
  holdHeight(root);
  guardDoubleTaps(root, surroundings);
}
