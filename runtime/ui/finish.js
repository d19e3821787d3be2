/** @import { Answers } from "../model.js" */
/** @import { Session } from "../session.js" */
import { buildAnswers } from "../format/answers.js";
import { lang, t } from "../language.js";
import { el, setText } from "./dom.js";

/**
 * How answers leave the page. `show` gets them after each edit, or undefined while they are withdrawn.
 * @typedef {{ element: HTMLElement, show(output?: Answers): void }} Outlet
 */

/**
 * The panel that follows "Prepare answers" or "Decline", and keeps up with later edits.
 * @param {Session} session
 * @param {Outlet} outlet
 */
export function createFinish(session, outlet) {
  /** @type {"answered" | "declined" | undefined} */
  let mode;
  const title = el("h2", { tabindex: -1 });
  const reason = el("textarea", { rows: 2, dir: "auto" });
  const include = el("input", { type: "checkbox" });
  const declining = el(
    "div",
    { class: "stack" },
    el("label", { class: "label" }, t("reason"), reason),
    el("label", { class: "choice" }, include, t("include")),
  );
  const panel = el("section", { class: "panel stack finish", hidden: true }, title, declining, outlet.element);
  const withdrawn = el("p", { class: "status", role: "status" });

  function output() {
    const declined = mode === "declined";
    const extras = { lang: lang.content, comment: session.comment, declined, withheld: declined && !include.checked };
    return buildAnswers(session.form, session.entries, extras);
  }
  function update() {
    const invalid = mode === "answered" && session.state.faulty.length > 0;
    panel.hidden = !mode || invalid;
    declining.hidden = mode !== "declined";
    if (reason.value !== session.comment) reason.value = session.comment;
    setText(withdrawn, invalid ? t("withdrawn") : "");
    outlet.show(panel.hidden ? undefined : output());
  }
  reason.oninput = () => session.editComment(reason.value);
  include.oninput = update;
  session.subscribe(() => mode && update());

  return {
    element: el("div", {}, withdrawn, panel),
    /** @param {typeof mode} [next] undefined closes the panel */
    open(next) {
      mode = next;
      update();
      if (!mode) return;
      title.textContent = t(mode);
      title.focus({ preventScroll: true });
      panel.scrollIntoView();
    },
  };
}
