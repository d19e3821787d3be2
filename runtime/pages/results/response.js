/** @import { Form, Question } from "../../format/model.js" */

import { authored, el, namedButton } from "../../form/dom.js";
import { answerSummary } from "../../form/finish/answer-summary.js";
import { readableMoment } from "../../form/i18n/locale.js";
import { locale, t } from "../shared/shell.js";
import { call } from "./admin.js";
import { fileList } from "./files.js";
import { storedValue, withoutTables } from "./questions.js";

/** @type {(form: Form, questionOf: (id: string) => Question, response: any) => HTMLElement} */
export function responsePanel(form, questionOf, response) {
  const { id, name, email, time, declined, comment, timeZone, answers, changes, changeLines } = response;
  const when = time && readableMoment(locale, time);
  const readableAnswers = answers.map((/** @type {any} */ answer) => {
    const question = questionOf(answer.id);
    const value = answer.values.map((/** @type {string} */ value) => storedValue(question, value));
    const { note, defaulted, hidden, files } = answer;
    const kept = changeLines ? { id: answer.id, note, defaulted, hidden, files } : answer;
    return { ...kept, label: question.label, value, other: answer.other.join(", ") };
  });
  const facts = [
    email,
    when,
    timeZone && t("timeZone", { timeZone }),
    changes !== null && t("changeCount", { count: changes }),
  ];
  async function remove() {
    if (!confirm(t("confirmResponse", { name: name ?? "–" }))) return;
    if (await call("DELETE", `/answers/${id}`)) location.reload();
  }
  return el(
    "article",
    { class: "panel" },
    el("h3", { dir: "auto" }, name || "–"),
    el("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    declined && el("p", { class: "error" }, t("hasDeclined")),
    changeLines?.length > 0 &&
      el("ul", {}, ...changeLines.map((/** @type {string} */ line) => authored(locale, "li", line))),
    answerSummary(
      locale,
      changeLines ? withoutTables(form) : form,
      { answers: readableAnswers, comment },
      undefined,
      ({ files = [] }) => fileList(response, files),
    ),
    namedButton(name ?? "", t("deleteResponse"), remove),
  );
}
