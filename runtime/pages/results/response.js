/** @import { Form, Question } from "../../format/model.js" */

import { el, namedButton } from "../../form/dom.js";
import { answerSummary } from "../../form/finish/answer-summary.js";
import { readableMoment } from "../../form/i18n/locale.js";
import { locale, t } from "../shared/shell.js";
import { call } from "./admin.js";
import { storedValue } from "./questions.js";

/** @type {(form: Form, questionOf: (id: string) => Question, response: any) => HTMLElement} */
export function responsePanel(form, questionOf, { id, name, email, time, declined, comment, timeZone, answers }) {
  const when = time && readableMoment(locale, time);
  const readableAnswers = answers.map((/** @type {any} */ answer) => {
    const question = questionOf(answer.id);
    const value = answer.values.map((/** @type {string} */ value) => storedValue(question, value));
    return { ...answer, label: question.label, value, other: answer.other.join(", ") };
  });
  async function remove() {
    if (!confirm(t("confirmResponse", { name: name ?? "–" }))) return;
    if (await call("DELETE", `/answers/${id}`)) location.reload();
  }
  return el(
    "article",
    { class: "panel" },
    el("h3", { dir: "auto" }, name || "–"),
    el("p", { class: "hint" }, [email, when, timeZone && t("timeZone", { timeZone })].filter(Boolean).join(" · ")),
    declined && el("p", { class: "error" }, t("hasDeclined")),
    answerSummary(locale, form, { answers: readableAnswers, comment }),
    namedButton(name ?? "", t("deleteResponse"), remove),
  );
}
