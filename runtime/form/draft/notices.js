// What the page says about the draft, and the buttons that clear it.
/** @import { DraftStorage, Locale, Offer, RestoreResult } from "../model.js" */
/** @import { Store } from "../state/store.js" */

import { button, el, fill, setShown } from "../dom.js";
import { readableMoment } from "../i18n/locale.js";
import { acceptOffer, clearAllDrafts, clearDraft, deleteOffered, dismissRestoreResult } from "./actions.js";

const FRESH_MS = 10 * 60 * 1000;

const RESTORE_MESSAGES = { restored: "restored", changed: "restoredChanged", incomplete: "restoredIncomplete" };

/** @typedef {{ store: Store, locale: Locale, goToStart(): void }} NoticeContext */

/** @type {(context: NoticeContext, label: string, action: (store: Store) => void) => HTMLElement} */
const closingButton = ({ store, locale, goToStart }, label, action) =>
  button(
    locale.t(label),
    () => {
      action(store);
      goToStart();
    },
    "btn quiet strong",
  );

/** @type {(result: RestoreResult, context: NoticeContext) => HTMLElement[]} */
function aboutRestoring(result, context) {
  const { locale } = context;
  if (result.name === "unreadable") return [el("p", {}, locale.t("unreadableDraft"))];
  const { name, savedAt } = result;
  const message = el("p", {}, locale.t(RESTORE_MESSAGES[name], { when: readableMoment(locale, savedAt) }));
  if (name === "restored" && Date.now() - savedAt < FRESH_MS) return [message];
  return [
    message,
    closingButton(context, "continue", dismissRestoreResult),
    closingButton(context, "startOver", clearDraft),
  ];
}

/** @type {(offer: Offer, context: NoticeContext) => HTMLElement} */
function aboutOffer({ savedAt }, context) {
  const { locale } = context;
  return el(
    "div",
    { class: "alert row notice", role: "status" },
    el("p", {}, locale.t("earlierDraft", { when: readableMoment(locale, savedAt) })),
    closingButton(context, "bringBack", acceptOffer),
    closingButton(context, "deleteEarlier", deleteOffered),
  );
}

/**
 * What was restored, and what is on offer.
 * @param {Store} store
 * @param {Locale} locale
 * @param {() => void} goToStart for the focus, when the button that has it goes away
 */
export function createDraftNotices(store, locale, goToStart) {
  const context = { store, locale, goToStart };
  const { restoreResult, offer } = store.state;
  const restored = el("div", { class: "alert row notice", role: "status" });
  if (restoreResult) fill(restored, ...aboutRestoring(restoreResult, context));
  const offered = offer && aboutOffer(offer, context);

  store.follow((state) => {
    if (!state.restoreResult && restored.firstChild) fill(restored);
    if (offered) setShown(offered, state.offer);
  });
  return [restored, offered];
}

/** @type {(store: Store, locale: Locale, storage: DraftStorage) => HTMLElement} */
export function createDraftTools(store, { t }, storage) {
  const place = el("p", {}, t("draftPlace"));
  store.follow(({ isSaved }) => place.classList.toggle("idle", !isSaved));
  const clear = button(t("clearDraft"), () => clearDraft(store), "btn quiet");
  const clearAll = storage.clearOthers && button(t("clearAll"), () => clearAllDrafts(store), "btn quiet");
  return el("div", { class: "hint draft-tools" }, place, el("div", { class: "row" }, clear, clearAll));
}
