// What a form needs once its first screen is drawn: the other cards, the draft, and all that follows the questions.
/** @import { CardList } from "./cards/card-list.js" */
/** @import { Host } from "./model.js" */
/** @import { Store } from "./state/store.js" */
import { createNavigation } from "./cards/navigation.js";
import { keepDraft } from "./draft/actions.js";
import { createDraftTools } from "./draft/notices.js";
import { createStatusBar } from "./draft/status-bar.js";
import { createEnding } from "./finish/ending.js";
import { createErrorSummary } from "./finish/error-summary.js";
import { showSent } from "./finish/sent.js";
import { isLocked } from "./state/store.js";
import { keepSteady } from "./steady.js";

/** In the weights of card-list.js. */
const BATCH = 400;

/**
 * A long form gets its cards between frames.
 * @type {(list: CardList, count: number, signal: AbortSignal) => void}
 */
function buildLater(list, count, signal) {
  if (list.cards.length === count) return;
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (signal.aborted) return;
      list.build(BATCH);
      buildLater(list, count, signal);
    }),
  );
}

/**
 * @param {Store} store
 * @param {Host} host
 * @param {object} mounted
 * @param {HTMLElement} mounted.view
 * @param {HTMLElement} mounted.fields
 * @param {CardList} mounted.list
 * @param {HTMLElement} mounted.errorsPlace
 * @param {HTMLElement} [mounted.acceptAll]
 * @param {AbortController} mounted.lifetime
 */
export function completeForm(store, host, { view, fields, list, errorsPlace, acceptAll, lifetime }) {
  const { locale, outlet, storage } = host;
  const { signal } = lifetime;
  const navigation = createNavigation(store, host, list, () => ending?.focus());
  /** @type {ReturnType<typeof createEnding> | undefined} */
  const ending = outlet && createEnding(store, { ...host, outlet }, navigation);
  const afterQuestions = [
    createStatusBar(store, locale, view, navigation.focusAfterUndo),
    acceptAll,
    ...(ending?.elements ?? []),
    storage && createDraftTools(store, locale, storage),
  ];
  fields.append(...afterQuestions.flatMap((element) => element ?? []));
  keepSteady(view, host.surroundings);
  if (storage) keepDraft(store, storage, signal);
  buildLater(list, store.written.questions.length, signal);

  function addFinish() {
    if (signal.aborted) return;
    const errors = createErrorSummary(store.written, store, host, navigation.focus);
    errorsPlace.replaceWith(errors.element);
    ending?.addFinish(errors.show);
  }
  if (host.loading) host.loading.done.then(addFinish);
  else addFinish();

  store.follow(({ phase }) => {
    fields.toggleAttribute("disabled", isLocked(phase));
    if (phase.name !== "sent") return;
    lifetime.abort();
    showSent(view, store.form, phase.answers, host);
  });
  return navigation;
}
