/** @import { Locale, Undo } from "../model.js" */
/** @import { Store } from "../state/store.js" */
import { button, el, setShown, setText } from "../dom.js";

/**
 * Stays in view while something can be undone, or the draft cannot be saved.
 * @param {Store} store
 * @param {Locale} locale
 * @param {(about: Undo["about"]) => void} leadBack for the focus, since Undo goes away
 */
export function createStatusBar(store, { t }, leadBack) {
  const message = el("p", { role: "status" });
  const undo = button(t("undo"), () => {
    const about = store.state.undo?.about;
    store.undo();
    leadBack(about);
  });
  const bar = el("div", { class: "row" }, message, undo);
  store.follow((state) => {
    const news = [state.undo && t(state.undo.cause, state.undo.about), !state.isSaved && t("notSaved")].filter(Boolean);
    setText(message, news.join(" "));
    setShown(undo, state.undo);
    bar.classList.toggle("unseen", !news.length);
    for (const name of ["alert", "pinned"]) bar.classList.toggle(name, news.length > 0);
    bar.classList.toggle("danger", !state.isSaved);
  });
  return bar;
}
