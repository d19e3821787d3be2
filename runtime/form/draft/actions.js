// The changes to a form's state that come from its draft, or that clear it.
/** @import { DraftStorage, RestartUndo } from "../model.js" */
/** @import { Store } from "../state/store.js" */
import { restart, showing } from "../state/actions.js";
import { BLANK } from "../state/contents.js";
import { contentsOf, holding, isLocked } from "../state/store.js";
import { undoOfRestart } from "../state/undo.js";
import { openDraft } from "./draft.js";

/** @type {(store: Store, message: RestartUndo["message"], ...putBack: RestartUndo["putBack"]) => RestartUndo} */
const restartUndo = ({ state }, message, ...putBack) => undoOfRestart(state, contentsOf(state), message, putBack);

/** @param {Store} store */
export function followOtherTabs(store) {
  const { state, draft } = store;
  if (isLocked(state.phase)) return;
  const news = draft?.pull(contentsOf(state));
  if (news === "removed") {
    draft?.forget();
    restart(store, BLANK, { undo: restartUndo(store, "removedElsewhere") });
  } else if (news) store.edit({ ...holding(news, state.phase), ...showing(store, news.inputs) });
}

/**
 * From now on, each change is saved, and changes in other tabs are shown.
 * @type {(store: Store, storage: DraftStorage, signal: AbortSignal) => void}
 */
export function keepDraft(store, storage, signal) {
  if (isLocked(store.state.phase)) return;
  if (!store.draft) {
    store.draft = openDraft(store.written, storage);
    // Since the form was painted, the person may have typed here or in another tab.
    if (store.state.inputs.size) store.commit({});
    followOtherTabs(store);
  }
  storage.watch(() => followOtherTabs(store), signal);
}

/** @param {Store} store */
export const dismissRestoreResult = (store) => store.commit({ restoreResult: undefined });

/**
 * Fills the questions that are still untouched from the draft on offer.
 * @param {Store} store
 */
export function acceptOffer(store) {
  const { offer } = store.state;
  if (!offer) return;
  const undo = restartUndo(store, "broughtBack", offer.markBroughtBack());
  restart(store, offer.addTo(contentsOf(store.state)), { offer: undefined, undo });
}

/** @param {Store} store */
export function deleteOffered(store) {
  const { offer } = store.state;
  if (offer) store.commit({ offer: undefined, undo: restartUndo(store, "deletedEarlier", offer.delete()) });
}

/** @param {Store} store */
export function clearDraft(store) {
  store.draft?.clear();
  restart(store, BLANK, { undo: restartUndo(store, "cleared") });
}

/** @param {Store} store */
export function clearAllDrafts(store) {
  const putBack = store.draft?.clearAll();
  if (putBack) restart(store, BLANK, { offer: undefined, undo: restartUndo(store, "clearedAll", putBack) });
}
