// What the page says about the draft, and the buttons that clear it.
/** @import { DraftStorage, Locale, Offer, RestoreResult } from "../model.js" */
/** @import { Store } from "../state/store.js" */
import { button, el, fill, setShown } from "../dom.js";
import { readableMoment } from "../i18n/locale.js";

const FRESH_MS = 10 * 60 * 1000;

const RESTORE_MESSAGES = { restored: "restored", changed: "restoredChanged", incomplete: "restoredIncomplete" };

/**
 * @param {Store} store
 * @param {Locale} locale
 * @param {DraftStorage} storage
 * @param {() => void} goToStart for the focus, when the button that has it goes away
 */
export function createDraftNotices(store, locale, storage, goToStart) {
  const { t } = locale;

  /** @type {(label: string, action: () => void) => HTMLElement} */
  const closingButton = (label, action) =>
    button(
      t(label),
      () => {
        action();
        goToStart();
      },
      "btn quiet strong",
    );

  /** @param {RestoreResult} result */
  function aboutRestoring(result) {
    if (result.name === "unreadable") return [el("p", {}, t("unreadableDraft"))];
    const { name, savedAt } = result;
    const message = el("p", {}, t(RESTORE_MESSAGES[name], { when: readableMoment(locale, savedAt) }));
    if (name === "restored" && Date.now() - savedAt < FRESH_MS) return [message];
    return [message, closingButton("continue", store.dismissRestoreResult), closingButton("startOver", store.clear)];
  }

  /** @param {Offer} offer */
  const aboutOffer = ({ savedAt }) =>
    el(
      "div",
      { class: "alert row notice", role: "status" },
      el("p", {}, t("earlierDraft", { when: readableMoment(locale, savedAt) })),
      closingButton("bringBack", store.acceptOffer),
      closingButton("deleteEarlier", store.deleteOffered),
    );

  const { restoreResult, offer } = store.state;
  const restored = el("div", { class: "alert row notice", role: "status" });
  if (restoreResult) fill(restored, ...aboutRestoring(restoreResult));
  const offered = offer && aboutOffer(offer);
  const place = el("p", {}, t("draftPlace"));

  store.follow((state) => {
    if (!state.restoreResult && restored.firstChild) fill(restored);
    if (offered) setShown(offered, state.offer);
    place.classList.toggle("idle", !state.isSaved);
  });

  const footer = el(
    "div",
    { class: "hint draft-tools" },
    place,
    el(
      "div",
      { class: "row" },
      button(t("clearDraft"), store.clear, "btn quiet"),
      storage.clearOthers && button(t("clearAll"), store.clearAll, "btn quiet"),
    ),
  );
  return { opening: [restored, offered], footer };
}
