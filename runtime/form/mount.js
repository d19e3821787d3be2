/** @import { Form } from "../format/model.js" */
/** @import { Navigation } from "./cards/navigation.js" */
/** @import { Contents, Host } from "./model.js" */
import { initialInput } from "../format/answers/inputs.js";
import { createBudget } from "./budget.js";
import { createCardList } from "./cards/card-list.js";
import { createProgress, needsOutline } from "./cards/progress.js";
import { completeForm } from "./complete.js";
import { description } from "./description.js";
import { authored, el, fill } from "./dom.js";
import { createDraftNotices } from "./draft/notices.js";
import { createSuggestions } from "./finish/suggestions.js";
import { createOutline } from "./outline.js";
import { contentsOf, createStore } from "./state/store.js";

/**
 * Shows a form in `root`, in place of what was there. All that lies outside `root` is the host's. This file draws the
 * first screen, and complete.js adds the rest.
 * @param {HTMLElement} root
 * @param {Form} form
 * @param {Host} host
 * @returns {{ contents(): Contents, unmount(): void }}
 */
export function mountForm(root, form, host) {
  const { locale, outlet, loading } = host;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const store = createStore(form, host);
  const { restoreResult, offer } = store.state;
  /** @type {Navigation | undefined} */
  let navigation;

  const title = authored(locale, outlet ? "h1" : "h2", form.title, { tabindex: -1 });
  const budget = createBudget();
  // Before the cards, so that it has the first claim on the budget.
  const about = description({ ...host, budget }, form.description, `${host.idPrefix}about-form`);
  const list = createCardList(store, host, { budget, goOnward: (id) => navigation?.goOnward(id) });
  const errorsPlace = el("div", { hidden: true });
  const filledIn = store.form.questions.filter((question) => initialInput(question).defaulted);
  const suggestions = outlet && filledIn.length ? createSuggestions(store, locale, filledIn) : undefined;

  const fields = el(
    "fieldset",
    { class: "stack wide bare", role: "none" },
    errorsPlace,
    el("header", { class: "stack" }, title, about, host.trust && el("p", { class: "trust hint notice" }, host.trust)),
    ...(restoreResult || offer ? createDraftNotices(store, locale, () => title.focus()) : []),
    suggestions?.hint,
    outlet &&
      needsOutline(store.form) &&
      createOutline(store, locale, { element: list.element, focus: (id) => navigation?.focus(id) }, signal),
    outlet && createProgress(store, locale, () => navigation),
    host.lead?.element,
    list.element,
  );
  const view = el("div", { class: "stack wide form", lang: locale.tag, dir: locale.direction }, fields);
  fill(root, view);
  host.setTitle?.(form.title);

  function complete() {
    if (signal.aborted) return;
    navigation = completeForm(store, host, {
      view,
      fields,
      list,
      errorsPlace,
      acceptAll: suggestions?.element,
      lifetime,
    });
  }
  if (loading) loading.usable.then(complete);
  else complete();

  return {
    contents: () => contentsOf(store.state),
    unmount() {
      lifetime.abort();
      view.remove();
    },
  };
}
