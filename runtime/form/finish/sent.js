/** @import { Answers, Form } from "../../format/model.js" */
/** @import { Host } from "../model.js" */

import { authored, bringUp, el, fill } from "../dom.js";
import { answerSummary } from "./answer-summary.js";
import { attachReminder } from "./reminder.js";

/**
 * Takes the form's place once its answers have arrived.
 * @param {HTMLElement} view
 * @param {Form} form
 * @param {Answers} answers
 * @param {Host} host
 */
export function showSent(view, form, answers, { locale, outlet, announce, setTitle, isLeft }) {
  const { t } = locale;
  const heading = el("h1", { tabindex: -1 }, t("thanks"));
  const arrived = outlet?.arrival ?? el("p", { class: "alert" }, t(answers.status ? "sentRefusal" : "sent"));
  const reminder = attachReminder(locale, answers);
  const staysPut = isLeft?.();
  fill(
    view,
    heading,
    arrived,
    reminder && el("p", { class: "alert" }, reminder),
    outlet?.afterSent,
    el(
      "div",
      { class: "panel" },
      authored(locale, "h2", form.title),
      outlet?.arrival && answers.status && el("p", { class: "label" }, t("youDeclined")),
      answerSummary(locale, form, answers),
    ),
  );
  // What was last said of the form would stay to be read.
  announce(staysPut ? arrived.textContent : "");
  setTitle?.(t("thanks"));
  if (!staysPut) bringUp(view, heading);
}
