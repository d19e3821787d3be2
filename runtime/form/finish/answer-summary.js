/** @import { Answer, Answers, Form, Question } from "../../format/model.js" */
/** @import { Child } from "../dom.js" */
/** @import { Locale } from "../model.js" */

import { entryLabel } from "../../format/repeats/entries.js";
import { rulesOf, startsSection } from "../../format/types/index.js";
import { authored, el } from "../dom.js";
import { dirFor } from "../i18n/direction.js";
import { ownLabel } from "../i18n/labels.js";
import { readable } from "../i18n/wording.js";
import { longText } from "../long-text.js";

/** @typedef {{ question: Question, answer: Answer }} Line */
/** @typedef {{ section?: string, title?: string, lines: Line[] }} Block */

/** @param {Line} line */
const differsFromSuggestion = ({ question, answer }) =>
  question.default !== undefined &&
  (!!answer.other || JSON.stringify([answer.value].flat()) !== JSON.stringify([question.default].flat()));

/**
 * A new block starts with each section, grid and entry, and after them.
 * @type {(questions: Question[], lineOf: (question: Question) => Line | undefined) => Block[]}
 */
function inBlocks(questions, lineOf) {
  /** @type {Block[]} */
  const blocks = [];
  /** @type {string | undefined} */
  let section;
  /** @type {Question["origin"]} */
  let originBefore;
  for (const question of questions) {
    if (startsSection(question)) section = question.label;
    const line = lineOf(question);
    if (!line) continue;
    const { origin } = question;
    if (!blocks.length || section || origin?.group !== originBefore?.group || origin?.entry !== originBefore?.entry) {
      blocks.push({
        section,
        title: origin?.entry ? entryLabel(origin.group, origin.entry) : origin?.group.label,
        lines: [],
      });
    }
    blocks[blocks.length - 1].lines.push(line);
    [section, originBefore] = [undefined, origin];
  }
  return blocks;
}

/**
 * The answers as a person reads them.
 * @param {Locale} locale
 * @param {Form} form expanded
 * @param {Pick<Answers, "answers" | "comment">} output
 * @param {(id: string) => void} [leadTo] makes it a review: lines lead to their questions, and changed ones come first
 */
export function answerSummary(locale, { questions }, { answers, comment }, leadTo) {
  const { t } = locale;
  const answersById = new Map(answers.map((answer) => [answer.id, answer]));
  /** @type {(question: Question) => Line | undefined} */
  function lineOf(question) {
    const answer = answersById.get(question.id);
    const isToldByEntries = rulesOf(question).countsEntries && Number(answer?.value) > 0 && !answer?.note;
    return answer && !answer.hidden && !isToldByEntries ? { question, answer } : undefined;
  }
  /** @type {(question: Question) => boolean} */
  function comesFirst(question) {
    const line = lineOf(question);
    return !!leadTo && !question.origin?.entry && !!line && differsFromSuggestion(line);
  }

  /** @type {(line: Line, label: string, ...more: Child[]) => Child[]} */
  function draw({ question, answer }, label, ...more) {
    const name = authored(
      locale,
      leadTo ? "button" : "span",
      label,
      leadTo && { type: "button", role: "link", class: "link" },
    );
    if (leadTo) name.onclick = () => leadTo(answer.id);
    const text = readable(locale, question, answer);
    return [
      el("dt", {}, name),
      text ? el("dd", { dir: dirFor(locale, text) }, longText(text)) : el("dd", { class: "hint" }, t("unanswered")),
      answer.defaulted && el("dd", { class: "hint" }, t("keptSuggestion")),
      ...more,
      answer.note &&
        el("dd", { class: "hint" }, `${t("note")}: `, el("bdi", { dir: dirFor(locale, answer.note) }, answer.note)),
    ];
  }
  /** @param {Question} question */
  function drawChanged(question) {
    const { origin, label, default: value = "" } = question;
    const suggested = el(
      "dd",
      { class: "hint" },
      longText(t("suggested", { answer: readable(locale, question, { value }) })),
    );
    return draw(
      /** @type {Line} */ (lineOf(question)),
      origin ? `${ownLabel(locale, question)} (${origin.group.label})` : label,
      suggested,
    );
  }
  /** @type {(block: Block) => Child[]} */
  const drawBlock = ({ section, title, lines }) => [
    section && authored(locale, "h3", section),
    title && authored(locale, "h3", title, { class: "minor" }),
    el("dl", {}, ...lines.flatMap((line) => draw(line, ownLabel(locale, line.question)))),
  ];

  const changed = questions.filter(comesFirst);
  const blocks = inBlocks(questions, (question) => (comesFirst(question) ? undefined : lineOf(question)));
  const parts = [
    changed.length > 0 &&
      el("div", { class: "alert" }, el("h3", {}, t("changed")), el("dl", {}, ...changed.flatMap(drawChanged))),
    ...blocks.flatMap(drawBlock),
    comment && el("dl", {}, el("dt", {}, t("comment")), el("dd", { dir: dirFor(locale, comment) }, comment)),
  ];
  return parts.some(Boolean) && el("div", { class: "summary" }, ...parts);
}
