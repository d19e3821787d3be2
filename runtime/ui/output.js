/** @import { Answers, Form } from "../model.js" */
import { formatAnswers } from "../format/answers.js";
import { t } from "../language.js";
import { createCopy } from "./copy.js";
import { authored, button, el, fill, setText } from "./dom.js";
import { readable } from "./wording.js";

// Discord's limit, the lowest among the common chat apps.
const CHAT_LIMIT = 2000;

/**
 * The answers as a person reads them.
 * @param {Form} form
 * @param {Pick<Answers, "answers" | "comment">} output
 */
export function answerSummary({ questions }, { answers, comment }) {
  const questionsById = new Map(questions.map((question) => [question.id, question]));
  const rows = answers.flatMap((answer) => {
    const question = questionsById.get(answer.id);
    if (!question || answer.hidden) return [];
    const text = readable(question, answer);
    return [
      authored("dt", answer.label),
      text ? el("dd", { dir: "auto" }, text) : el("dd", { class: "hint" }, t("unanswered")),
      answer.defaulted && el("dd", { class: "hint" }, t("keptSuggestion")),
      answer.note && el("dd", { class: "hint", dir: "auto" }, `${t("note")}: ${answer.note}`),
    ];
  });
  if (comment) rows.push(el("dt", {}, t("comment")), el("dd", { dir: "auto" }, comment));
  return rows.length > 0 && el("dl", {}, ...rows);
}

/**
 * The JSON with its Copy and Download buttons, and the readable summary.
 * @param {Form} form
 */
export function createOutput(form) {
  const box = el("textarea", { id: "json", class: "code", readonly: true, rows: 8, dir: "ltr" });
  const copy = createCopy(t("copyAnswers"), box);
  const length = el("p", { class: "hint" });
  const summary = el("div");
  function download() {
    const href = URL.createObjectURL(new Blob([box.value], { type: "application/json" }));
    el("a", { href, download: `answers-${form.id.replace(/[^\p{L}\d-]+/gu, "-").slice(0, 60)}.json` }).click();
  }
  return {
    element: el(
      "div",
      { class: "stack" },
      el("p", {}, t("pasteBack")),
      el("div", { class: "row" }, copy.button, button(t("download"), download)),
      copy.status,
      length,
      summary,
      el("label", { class: "label", for: "json" }, t("answerJson")),
      box,
    ),
    /** @param {Answers} [output] undefined withdraws it */
    show(output) {
      const json = output ? formatAnswers(output) : "";
      if (json === box.value) return;
      box.value = json;
      // What was copied is no longer what is shown.
      setText(copy.status, "");
      setText(length, json.length > CHAT_LIMIT ? t("longOutput", json.length) : "");
      fill(summary, output && answerSummary(form, output));
    },
  };
}
