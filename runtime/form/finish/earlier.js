/** @import { Answers, Form } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { el } from "../dom.js";
import { answerSummary } from "./answer-summary.js";

/**
 * What had arrived before the person changed their mind, under a heading.
 * @param {Locale} locale
 * @param {Form} form expanded
 * @param {Answers} answers
 * @returns {HTMLElement[]}
 */
export function earlierAnswers(locale, form, answers) {
  const refusal = answers.status && el("p", {}, locale.t("youDeclined"));
  const parts = [el("p", { class: "label" }, locale.t("whatArrived")), refusal, answerSummary(locale, form, answers)];
  return parts.filter((part) => !!part);
}
