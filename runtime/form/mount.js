/** @import { Form } from "../format/model.js" */
/** @import { Contents, Host } from "./model.js" */
import { createBudget } from "./budget.js";
import { createCardList } from "./cards/card-list.js";
import { createProgress, needsOutline } from "./cards/progress.js";
import { description } from "./description.js";
import { authored, el, fill } from "./dom.js";
import { createDraftNotices } from "./draft/notices.js";
import { createStatusBar } from "./draft/status-bar.js";
import { createEnding } from "./finish/ending.js";
import { createErrorSummary } from "./finish/error-summary.js";
import { showSent } from "./finish/sent.js";
import { createSuggestions } from "./finish/suggestions.js";
import { createOutline } from "./outline.js";
import { contentsOf, createStore, isLocked } from "./state/store.js";
import { keepSteady } from "./steady.js";

/**
 * Shows a form in `root`, in place of what was there. All that lies outside `root` is the host's.
 * @param {HTMLElement} root
 * @param {Form} form
 * @param {Host} host
 * @returns {{ contents(): Contents, unmount(): void }}
 */
export function mountForm(root, form, host) {
  const { locale, outlet, storage } = host;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const store = createStore(form, host, signal);

  const title = authored(locale, outlet ? "h1" : "h2", form.title, { tabindex: -1 });
  const budget = createBudget();
  // Before the cards, so that it has the first claim on the budget.
  const about = description({ ...host, budget }, form.description, `${host.idPrefix}about-form`);
  const goToEnd = () => ending?.focus();
  const cards = createCardList(form, store, host, { signal, budget, goToEnd });
  const errorsPlace = el("div", { hidden: true });
  const ending = outlet && createEnding(store, { ...host, outlet }, cards);
  const suggestions = outlet && createSuggestions(store, locale);
  const notices = storage && createDraftNotices(store, locale, storage, () => title.focus());

  const view = el("div", { class: "stack wide form", lang: locale.tag, dir: locale.direction });
  const fields = el(
    "fieldset",
    { class: "stack wide bare", role: "none" },
    errorsPlace,
    el("header", { class: "stack" }, title, about, host.trust && el("p", { class: "trust hint notice" }, host.trust)),
    ...(notices?.opening ?? []),
    suggestions?.hint,
    outlet && needsOutline(store.form) && createOutline(store, locale, cards, signal),
    outlet && createProgress(store, locale, { goToNext: cards.goToNext, goToEnd }),
    host.lead?.element,
    cards.element,
    createStatusBar(store, locale, view, cards.focusAfterUndo),
    suggestions?.element,
    ...(ending?.elements ?? []),
    notices?.footer,
  );
  view.append(fields);
  keepSteady(view, host.surroundings);
  fill(root, view);
  host.setTitle?.(form.title);

  function addFinish() {
    if (signal.aborted) return;
    const errors = createErrorSummary(form, store, host, cards.focus);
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

  return {
    contents: () => contentsOf(store.state),
    unmount() {
      lifetime.abort();
      view.remove();
    },
  };
}
