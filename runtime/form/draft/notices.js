// What the page says about the draft, and the buttons that clear it.
/** @import { DraftStorage, RestoreResult, Locale } from "../model.js" */
/** @import { Store } from "../state/store.js" */
import { button, el, fill } from "../dom.js";
import { readableMoment } from "../i18n/locale.js";

const FRESH_MS = 10 * 60 * 1000;

const FINDINGS = { restored: "restored", changed: "restoredChanged", incomplete: "restoredIncomplete" };

/** @type {(finding: RestoreResult, store: Store, locale: Locale, leave: () => void) => HTMLElement[]} */
function tellFinding(finding, store, locale, leave) {
  const { t } = locale;
  if (finding.name === "unreadable") return [el("p", {}, t("unreadableDraft"))];
  const { name, savedAt } = finding;
  const message = el("p", {}, t(FINDINGS[name], { when: readableMoment(locale, savedAt) }));
  if (name === "restored" && Date.now() - savedAt < FRESH_MS) return [message];
  /** @type {(label: string, action: () => void) => HTMLElement} */
  const choice = (label, action) =>
    button(t(label), () => {
      action();
      leave();
    });
  return [message, choice("continue", store.dismissFinding), choice("startOver", store.clear)];
}

/**
 * @param {Store} store
 * @param {Locale} locale
 * @param {DraftStorage} storage
 * @param {() => void} goToStart for the focus, when the button that has it goes away
 */
export function createDraftNotices(store, locale, storage, goToStart) {
  const { t } = locale;
  const { finding } = store.state;
  const opening = el("div", { class: "alert row", role: "status" });
  if (finding) fill(opening, ...tellFinding(finding, store, locale, goToStart));

  const place = el("p", {}, t("draftPlace"));

  store.follow((state) => {
    if (!state.finding && opening.firstChild) fill(opening);
    place.classList.toggle("idle", !state.isSaved);
  });

  const footer = el(
    "div",
    { class: "hint" },
    place,
    el(
      "div",
      { class: "row" },
      button(t("clearDraft"), store.clear, "btn quiet"),
      storage.clearOthers && button(t("clearAll"), store.clearAll, "btn quiet"),
    ),
  );
  return { opening, footer };
}
