/** @import { Answers, Form } from "../model.js" */
/** @import { Outlet } from "../ui/finish.js" */
import { t } from "../language.js";
import { button, el, fill, setText } from "../ui/dom.js";
import { answerSummary } from "../ui/output.js";
import { showPage } from "./shell.js";

/**
 * The outlet of a served page.
 * @param {(output: Answers) => Promise<string | undefined>} deliver gives the reason if it failed
 * @param {Outlet} [fallback] shown once sending has failed
 */
export function createSender(deliver, fallback) {
  /** @type {Answers | undefined} */
  let current;
  let busy = false;
  const status = el("p", { class: "status", role: "status" });
  const failure = el("div", { class: "alert danger", role: "alert" });
  const again = button("", send, fallback ? "btn" : "btn primary");
  const spare = el("div", { hidden: true }, fallback?.element);

  async function send() {
    if (busy || !current) return;
    busy = true;
    fill(failure);
    setText(status, t("sending"));
    const reason = await deliver(current);
    busy = false;
    setText(status, "");
    if (!reason) return;
    fill(failure, `${t("notSent")} ${reason}`);
    setText(again, t("sendAgain"));
    spare.hidden = !fallback;
  }

  return {
    element: el("div", { class: "stack" }, status, failure, el("div", {}, again), spare),
    send,
    /** @param {Answers} [output] */
    show(output) {
      current = output;
      setText(again, t(output?.status ? "sendRefusal" : "sendAgain"));
      fallback?.show(output);
    },
  };
}

/**
 * @param {Form} form
 * @param {Answers} output
 * @param {HTMLElement} [next] what the person can do now
 */
export function showSent(form, output, next) {
  const hasContent = output.answers.length > 0 || !!output.comment;
  showPage(
    t("thanks"),
    el("p", { class: "alert" }, t(output.status ? "sentRefusal" : "sent")),
    hasContent && el("div", { class: "panel" }, el("h2", { dir: "auto" }, form.title), answerSummary(form, output)),
    next,
  );
}
