// What the page says about the draft, and the buttons that clear it.
/** @import { DraftStorage, Locale, Offer, RestoreResult } from "../model.js" */
/** @import { Store } from "../state/store.js" */
import { button, el, fill, setShown } from "../dom.js";
import { readableMoment } from "../i18n/locale.js";

const FRESH_MS = 10 * 60 * 1000;

const RESTORE_MESSAGES = { restored: "restored", changed: "restoredChanged", incomplete: "restoredIncomplete" };

/** @typedef {{ store: Store, locale: Locale, goToStart(): void }} NoticeContext */

/** @type {(context: NoticeContext, label: string, action: () => void) => HTMLElement} */
const closingButton = ({ locale, goToStart }, label, action) =>
  button(
    locale.t(label),
    () => {
      action();
      goToStart();
    },
    "btn quiet strong",
  );

/** @type {(result: RestoreResult, context: NoticeContext) => HTMLElement[]} */
function aboutRestoring(result, context) {
  const { store, locale } = context;
  if (result.name === "unreadable") return [el("p", {}, locale.t("unreadableDraft"))];
  const { name, savedAt } = result;
  const message = el("p", {}, locale.t(RESTORE_MESSAGES[name], { when: readableMoment(locale, savedAt) }));
  if (name === "restored" && Date.now() - savedAt < FRESH_MS) return [message];
  return [
    message,
    closingButton(context, "continue", store.dismissRestoreResult),
    closingButton(context, "startOver", store.clear),
  ];
}

/** @type {(offer: Offer, context: NoticeContext) => HTMLElement} */
function aboutOffer({ savedAt }, context) {
  const { store, locale } = context;
  return el(
    "div",
    { class: "alert row notice", role: "status" },
    el("p", {}, locale.t("earlierDraft", { when: readableMoment(locale, savedAt) })),
    closingButton(context, "bringBack", store.acceptOffer),
    closingButton(context, "deleteEarlier", store.deleteOffered),
  );
}

/**
 * @param {Store} store
 * @param {Locale} locale
 * @param {DraftStorage} storage
 * @param {() => void} goToStart for the focus, when the button that has it goes away
 */
export function createDraftNotices(store, locale, storage, goToStart) {
  const { t } = locale;
  const context = { store, locale, goToStart };

  const { restoreResult, offer } = store.state;
  const restored = el("div", { class: "alert row notice", role: "status" });
  if (restoreResult) fill(restored, ...aboutRestoring(restoreResult, context));
  const offered = offer && aboutOffer(offer, context);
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
