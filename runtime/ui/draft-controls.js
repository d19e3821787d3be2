/** @import { Session } from "../session.js" */
import { lang, t } from "../language.js";
import { button, el, fill } from "./dom.js";

const FRESH_MS = 10 * 60 * 1000;

/**
 * What the page says about the draft, and the buttons that clear it.
 * @param {Session} session
 * @param {() => void} onClear
 */
export function createDraftControls(session, onClear) {
  const notice = el("div", { class: "alert row", role: "status", tabindex: -1 });
  /** @type {(message: string, ...buttons: (HTMLElement | false)[]) => void} */
  const say = (message, ...buttons) => void fill(notice, el("p", {}, message), ...buttons);
  function dismiss() {
    fill(notice);
    document.querySelector("h1")?.focus();
  }

  /** @param {boolean} everyForm */
  function clear(everyForm) {
    const undo = session.clear(everyForm);
    onClear();
    say(
      t(everyForm ? "clearedAll" : "cleared"),
      button(t("undo"), () => {
        undo();
        dismiss();
      }),
    );
    notice.focus();
  }

  const { restored, drafts } = session;
  if (drafts.trouble) say(t(drafts.trouble));
  else if (restored) {
    const when = new Date(restored.savedAt).toLocaleString(lang.ui, { dateStyle: "medium", timeStyle: "short" });
    const doubtful = restored.formChanged || Date.now() - restored.savedAt > FRESH_MS;
    say(
      t(restored.formChanged ? "restoredChanged" : "restored", when),
      doubtful && button(t("continue"), dismiss),
      doubtful && button(t("startOver"), () => clear(false)),
    );
  }
  let told = drafts.trouble;
  session.subscribe(() => {
    if (drafts.trouble === told) return;
    if (drafts.trouble) say(t(drafts.trouble));
    else if (told === "notSaved") fill(notice);
    told = drafts.trouble;
  });

  return {
    notice,
    footer: el(
      "div",
      { class: "hint" },
      el("p", {}, t("draftPlace")),
      el(
        "div",
        { class: "row" },
        button(t("clearDraft"), () => clear(false), "btn quiet"),
        button(t("clearAll"), () => clear(true), "btn quiet"),
      ),
    ),
  };
}
