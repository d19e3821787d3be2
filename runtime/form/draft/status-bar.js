/** @import { Locale, State, Undo } from "../model.js" */
/** @import { Store } from "../state/store.js" */

import { button, el, setShown, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { undoLatest } from "../state/actions.js";

/** In pixels, between the bar and a control that was scrolled clear of it. */
const CLEARANCE = 24;

/** @type {(bar: HTMLElement, control: HTMLElement | null) => void} */
function scrollClearOf(bar, control) {
  if (!control || !bar.matches(".pinned") || bar.contains(control)) return;
  const [cover, covered] = [bar, control].map((element) => element.getBoundingClientRect());
  if (covered.bottom <= cover.top || covered.top >= cover.bottom) return;
  control.style.setProperty("scroll-margin-bottom", `${cover.height + CLEARANCE}px`);
  control.scrollIntoView({ block: "nearest" });
  control.style.removeProperty("scroll-margin-bottom");
}

/**
 * Offers Undo, and warns when the draft cannot be saved. It stays in view until it is closed. Its place is right after
 * the questions, so that it floats over them but never over the buttons that follow.
 * @param {Store} store
 * @param {Locale} locale
 * @param {HTMLElement} view the form, whose focused control the bar must not cover
 * @param {(undone?: Undo) => void} takeFocus for when the button that has the focus goes away
 */
export function createStatusBar(store, { t }, view, takeFocus) {
  /**
   * What the bar was saying when the person closed it.
   * @type {{ undo?: Undo, warning?: boolean }}
   */
  const closed = {};
  const message = el("p", { role: "status" });
  const undoButton = button(t("undo"), () => {
    const undone = store.state.undo;
    undoLatest(store);
    if (undone && undoButton.hidden) takeFocus(undone);
  });
  const closeButton = iconButton("close", t("close"), () => {
    const { undo, isSaved } = store.state;
    Object.assign(closed, { undo, warning: !isSaved });
    show(store.state);
    takeFocus(undo);
  });
  const bar = el("div", { class: "news" }, message, undoButton, closeButton);

  /** @param {State} state */
  function show({ undo: latest, isSaved, phase }) {
    if (isSaved) closed.warning = false;
    const undo = latest === closed.undo ? undefined : latest;
    const undoMessage = undo && t(undo.message, undo.kind === "edit" ? undo.values : undefined);
    const news = [undoMessage, !isSaved && t("notSaved")].filter(Boolean);
    // A closed warning is still true, so it stays on the page but no longer floats.
    const isPinned = !!undo || !(isSaved || closed.warning);
    setText(message, news.join(" "));
    setShown(undoButton, undo);
    setShown(closeButton, isPinned);
    bar.classList.toggle("unseen", !news.length);
    bar.classList.toggle("alert", news.length > 0);
    bar.classList.toggle("pinned", isPinned);
    bar.classList.toggle("danger", !isSaved);
    // The warning also matters to someone who is past those buttons, typing a reason or copying answers.
    bar.classList.toggle("last", !isSaved && phase.name !== "filling");
  }

  store.follow((state, before) => {
    show(state);
    if (state.undo !== before.undo) scrollClearOf(bar, view.querySelector("button:focus"));
  });
  // Not after a tap on a button or an option, which would move between press and release.
  view.addEventListener("focusin", ({ target }) => {
    const control = /** @type {HTMLElement} */ (target);
    if (control.tabIndex >= 0 && control.matches(":focus-visible")) scrollClearOf(bar, control);
  });
  return bar;
}
