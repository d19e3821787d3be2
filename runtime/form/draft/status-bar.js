/** @import { Locale, Undo } from "../model.js" */
/** @import { Store } from "../state/store.js" */
import { button, el, setShown, setText } from "../dom.js";

/**
 * Stays in view while something can be undone, or the draft cannot be saved.
 * @param {Store} store
 * @param {Locale} locale
 * @param {(undone: Undo) => void} takeFocus for when the Undo button goes away
 */
export function createStatusBar(store, { t }, takeFocus) {
  const message = el("p", { role: "status" });
  const undo = button(t("undo"), () => {
    const undone = store.state.undo;
    store.undo();
    if (undone && !store.state.undo) takeFocus(undone);
  });
  const bar = el("div", { class: "row" }, message, undo);
  /** @param {Undo} undo */
  const messageOf = (undo) => t(undo.message, undo.kind === "edit" ? undo.values : undefined);
  store.follow((state) => {
    const news = [state.undo && messageOf(state.undo), !state.isSaved && t("notSaved")].filter(Boolean);
    setText(message, news.join(" "));
    setShown(undo, state.undo);
    bar.classList.toggle("unseen", !news.length);
    for (const name of ["alert", "pinned"]) bar.classList.toggle(name, news.length > 0);
    bar.classList.toggle("danger", !state.isSaved);
  });
  return bar;
}
