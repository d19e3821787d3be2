/** @import { Session } from "../session.js" */
/** @import { Outlet } from "./finish.js" */
import { t } from "../language.js";
import { createCardList } from "./card-list.js";
import { description } from "./description.js";
import { authored, button, el } from "./dom.js";
import { createDraftControls } from "./draft-controls.js";
import { createErrorSummary } from "./error-summary.js";
import { createFinish } from "./finish.js";
import { createProgress } from "./progress.js";
import { remark } from "./remark.js";

/**
 * A whole form. Only its buttons go on; Enter in a field does nothing.
 * @param {Session} session
 * @param {object} page what differs between the public page and a served one
 * @param {string} page.trust the line on who wrote the form and where answers go
 * @param {string} page.action the main button's label
 * @param {Outlet} page.outlet
 * @param {(complete: boolean) => void} [page.onProceed] called after the main button has looked for faults
 * @param {HTMLElement} [page.lead] comes before the questions
 * @param {AbortSignal} signal
 */
export function formView(session, { trust, action, outlet, onProceed, lead }, signal) {
  const { title, description: about } = session.form;
  const cards = createCardList(session, signal);
  const errors = createErrorSummary(session, cards.focus);
  const finish = createFinish(session, outlet);
  const draft = createDraftControls(session, () => finish.open());
  const comment = remark(
    (open) => button(t("addComment"), open, "btn quiet"),
    t("comment"),
    t("comment"),
    session.editComment,
  );
  comment.write(session.comment);
  session.subscribe(() => comment.write(session.comment));

  function proceed() {
    cards.flagFaults();
    const complete = !session.state.faulty.length;
    if (complete) errors.hide();
    finish.open(complete ? "answered" : undefined);
    if (!complete) errors.show();
    onProceed?.(complete);
  }
  function decline() {
    errors.hide();
    finish.open("declined");
  }

  document.title = title;
  return el(
    "div",
    { class: "stack wide" },
    errors.element,
    el(
      "header",
      { class: "stack" },
      authored("h1", title, { tabindex: -1 }),
      description(about),
      el("p", { class: "trust hint" }, trust),
    ),
    draft.notice,
    createProgress(session),
    lead,
    cards.element,
    comment.element,
    el("div", { class: "row" }, button(action, proceed, "btn primary"), button(t("decline"), decline)),
    finish.element,
    draft.footer,
  );
}
