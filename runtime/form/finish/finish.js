/** @import { Failure, Host, Locale, Outlet, Phase } from "../model.js" */
/** @import { Store } from "../state/store.js" */

import { withoutFiles } from "../../format/types/file.js";
import { growingBox } from "../controls/text-box.js";
import { bringUp, button, el, fill, keepFromRestoration, setShown, setText } from "../dom.js";
import { outputOf, setRefusal } from "../state/phases.js";
import { isDeclining } from "../state/store.js";
import { earlierAnswers } from "./earlier.js";
import { createOutput } from "./output.js";

/** @type {(phase: Phase) => Failure | undefined} */
const failureOf = (phase) => ("failure" in phase ? phase.failure : undefined);

/** @type {(store: Store, locale: Locale) => HTMLElement} */
function refusalFields(store, { t }) {
  const reason = growingBox({ rows: 2 });
  const include = el("input", { type: "checkbox" });
  reason.element.oninput = () => setRefusal(store, { reason: reason.field().value });
  include.oninput = () => setRefusal(store, { withAnswers: include.checked });
  const element = el(
    "div",
    { class: "stack" },
    el("label", { class: "label" }, t("reason"), reason.element),
    el("label", { class: "choice" }, include, t("include")),
  );
  store.follow(({ phase, refusal }) => {
    setShown(element, isDeclining(phase));
    reason.write(refusal.reason);
    include.checked = refusal.withAnswers;
    keepFromRestoration([include]);
  });
  return element;
}

/**
 * How sending goes, and the buttons that go on from there.
 * @param {Store} store
 * @param {Locale} locale
 * @param {() => void} send
 * @param {HTMLElement} [progress]
 */
function sendControls(store, locale, send, progress) {
  const { t } = locale;
  const status = el("p", { class: "status", role: "status" });
  const alert = el("p", { class: "alert danger", role: "alert" });
  const refuse = button(t("sendRefusal"), send, "btn primary");
  const retry = button(t("sendAgain"), send);
  const row = el("div", { class: "row" }, refuse, retry);
  const arrived = el("div", { class: "alert stack", hidden: true });
  /** @param {Failure} failure */
  function failureMessage({ reason, canRetry, isUncertain, isUnconfirmed, earlier }) {
    if (earlier) return t("earlierArrived");
    if (isUnconfirmed) return reason;
    const outcome = t(isUncertain ? "maybeNotSent" : "notSent");
    // Where another try cannot help, the reason is what the person needs first.
    return canRetry ? `${outcome} ${reason}` : `${reason} ${outcome}`;
  }
  store.follow(({ phase }, before) => {
    const failure = failureOf(phase);
    const earlier = failure?.earlier;
    if (earlier && phase !== before.phase) fill(arrived, ...earlierAnswers(locale, store.form, earlier));
    setShown(arrived, earlier);
    const declining = isDeclining(phase);
    setText(status, phase.name === "sending" ? t("sending") : "");
    setText(alert, failure ? failureMessage(failure) : "");
    alert.classList.toggle("danger", !failure?.isUnconfirmed);
    setShown(refuse, declining);
    setShown(retry, !declining && failure?.canRetry);
    setShown(row, declining || failure?.canRetry);
  });
  return [status, progress, alert, arrived, row];
}

/**
 * The panel that follows the main button or "Decline".
 * @param {Store} store
 * @param {Host & { outlet: Outlet }} host
 * @param {{ send(): void, answerInstead(): void, leadTo(id: string, line?: number): void }} actions
 */
export function createFinish(store, host, actions) {
  const { locale, outlet } = host;
  const { t } = locale;
  const title = el("h2", { tabindex: -1 });
  /**
   * @param {string} answerId which in a repeat may have another number than on the screen
   * @param {number} [line] of a review
   */
  function leadToAnswer(answerId, line) {
    const questionState = store.state.questionStates.find(
      ({ question, givenAs, skipped }) => !skipped && (givenAs ?? question).id === answerId,
    );
    if (questionState) actions.leadTo(questionState.question.id, line);
  }
  const output = outlet.byHand && createOutput(store.form, host, outlet.byHand, leadToAnswer);
  const back = el("div", {}, button(t("answerInstead"), actions.answerInstead, "btn quiet"));
  const panel = el(
    "section",
    { class: "panel stack finish" },
    title,
    back,
    refusalFields(store, locale),
    ...(outlet.send ? sendControls(store, locale, actions.send, outlet.progress) : []),
    output?.element,
  );
  const withdrawn = el("p", { class: "status", role: "status" });

  store.follow((state) => {
    const { phase } = state;
    const answers = outputOf(store.form, state);
    setShown(panel, answers);
    setShown(back, isDeclining(phase));
    setText(title, t(isDeclining(phase) ? "declined" : "answered"));
    setText(withdrawn, phase.name === "reviewing" && !answers ? t("withdrawn") : "");
    output?.show(answers && (!outlet.send || failureOf(phase)) ? withoutFiles(answers) : undefined);
  });

  return { element: el("div", {}, withdrawn, panel), bringUp: () => bringUp(panel, title) };
}
