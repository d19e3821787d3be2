/** @import { Answers, Form } from "../format/model.js" */
/** @import { Locale } from "./model.js" */
import { authored, el } from "./dom.js";
import { readable } from "./wording.js";

/**
 * The answers as a person reads them.
 * @param {Locale} locale
 * @param {Form} form
 * @param {Pick<Answers, "answers" | "comment">} output
 */
export function answerSummary(locale, { questions }, { answers, comment }) {
  const { t } = locale;
  const questionsById = new Map(questions.map((question) => [question.id, question]));
  const rows = answers.flatMap((answer) => {
    const question = questionsById.get(answer.id);
    if (!question || answer.hidden) return [];
    const text = readable(locale, question, answer);
    return [
      authored(locale, "dt", answer.label),
      text ? el("dd", { dir: "auto" }, text) : el("dd", { class: "hint" }, t("unanswered")),
      answer.defaulted && el("dd", { class: "hint" }, t("keptSuggestion")),
      answer.note && el("dd", { class: "hint", dir: "auto" }, `${t("note")}: ${answer.note}`),
    ];
  });
  if (comment) rows.push(el("dt", {}, t("comment")), el("dd", { dir: "auto" }, comment));
  return rows.length > 0 && el("dl", {}, ...rows);
}
