// Makes the view look like a part of the chat around it.
import { notify } from "./bridge.js";

/** Our tokens, by the host's. The accent and the edges of inputs stay ours, since their contrast is known. */
const TOKENS = {
  "--page": "--color-background-primary",
  "--surface": "--color-background-primary",
  "--text": "--color-text-primary",
  "--muted": "--color-text-secondary",
  "--line": "--color-border-secondary",
  "--radius": "--border-radius-md",
  "--font": "--font-sans",
};

const SETTLING_MS = 1000;

const { style } = document.documentElement;

const darkRules = [...document.styleSheets]
  .flatMap((sheet) => [...sheet.cssRules])
  .filter((rule) => rule instanceof CSSMediaRule)
  .filter((rule) => rule.conditionText.includes("prefers-color-scheme"));

/** @param {any} context all that the host has said of itself so far */
export function followHost({ theme, styles, safeAreaInsets: insets }) {
  if (theme) {
    style.colorScheme = theme;
    for (const rule of darkRules) rule.media.mediaText = theme === "dark" ? "all" : "not all";
  }
  // An empty value removes one.
  for (const [ours, theirs] of Object.entries(TOKENS)) style.setProperty(ours, styles?.variables?.[theirs] ?? "");
  if (insets) document.body.style.padding = `${insets.top}px ${insets.right}px ${insets.bottom}px ${insets.left}px`;
}

/** The form scrolls to a new part at once, but the frame grows a moment later, which undoes that. */
function keepFocusInView() {
  let focusedAt = -Infinity;
  addEventListener("focusin", (event) => (focusedAt = event.timeStamp));
  addEventListener("resize", (event) => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (event.timeStamp - focusedAt > SETTLING_MS || focused === document.body) return;
    focused.scrollIntoView({ block: focused.tabIndex < 0 ? "start" : "nearest" });
  });
}

export function reportHeight() {
  keepFocusInView();
  const report = () =>
    notify("ui/notifications/size-changed", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  // An observer stays silent in a frame that is not drawn, as one of no height may be.
  report();
  new ResizeObserver(report).observe(document.body);
}
