// The answers as a person reads them. What they changed comes first, and what they left as it stood is folded away.
/** @import { Answers, Form } from "../../format/model.js" */
/** @import { Child } from "../dom.js" */
/** @import { Locale } from "../model.js" */
/** @import { Line } from "./answer-lines.js" */
/** @import { SummaryContext } from "./summary-rows.js" */
import { authored, el } from "../dom.js";
import { dirFor } from "../i18n/direction.js";
import { ownLabel } from "../i18n/labels.js";
import { readable } from "../i18n/wording.js";
import { longText } from "../long-text.js";
import { inBlocks, linesOf, partOf } from "./answer-lines.js";
import { changeList } from "./change-list.js";
import { noteOf, term, valueRows } from "./summary-rows.js";

/**
 * Answers under the names of their sections, grids and entries.
 * @type {(context: SummaryContext, lines: Line[]) => HTMLElement[]}
 */
function answerLists(context, lines) {
  const { locale } = context;
  /** @type {(line: Line) => Child[]} */
  const draw = (line) => [
    term(context, ownLabel(locale, line.question), line.answer.id),
    ...valueRows(context, line),
    line.answer.unchanged && !!line.answer.note && el("dd", { class: "hint" }, locale.t("leftAsItWas")),
    noteOf(locale, line.answer),
  ];
  return inBlocks(lines).flatMap(({ section, title, lines: own }) => [
    ...(section ? [authored(locale, "h3", section)] : []),
    ...(title ? [authored(locale, "h3", title, { class: "minor" })] : []),
    el("dl", {}, ...own.flatMap(draw)),
  ]);
}

/** @type {(context: SummaryContext, lines: Line[]) => HTMLElement} */
function differingList(context, lines) {
  const { locale } = context;
  /** @type {(line: Line) => Child[]} */
  function draw(line) {
    const { question, answer } = line;
    const { origin, label, default: value = "" } = question;
    const suggested = locale.t("suggested", { answer: readable(locale, question, { value }) });
    return [
      term(context, origin ? `${ownLabel(locale, question)} (${origin.group.label})` : label, answer.id),
      ...valueRows(context, line),
      el("dd", { class: "hint" }, longText(suggested)),
      noteOf(locale, answer),
    ];
  }
  return el("div", { class: "alert" }, el("h3", {}, locale.t("changed")), el("dl", {}, ...lines.flatMap(draw)));
}

/**
 * It may hold thousands of cells, so it is drawn only when it is opened.
 * @type {(context: SummaryContext, lines: Line[]) => HTMLElement}
 */
function unchangedFold(context, lines) {
  const count = lines.filter(({ answer }) => answer.unchanged).length || lines.length;
  const element = el(
    "details",
    { class: "unchanged" },
    el("summary", {}, context.locale.t("leftAsTheyWere", { count })),
  );
  element.addEventListener("toggle", () => element.append(...answerLists(context, lines)), { once: true });
  return element;
}

/**
 * @param {Locale} locale
 * @param {Form} form expanded
 * @param {Pick<Answers, "answers" | "changes" | "comment">} output
 * @param {SummaryContext["leadTo"]} [leadTo] given while the form is on the page. Names then lead to their questions,
 *   and answers that differ from their suggestions come early.
 * @param {SummaryContext["drawFiles"]} [drawFiles]
 */
export function answerSummary(locale, { questions }, { answers, changes, comment }, leadTo, drawFiles) {
  const { t } = locale;
  const context = { locale, leadTo, drawFiles };
  const lines = linesOf(questions, answers);
  /** @param {ReturnType<typeof partOf>[]} parts */
  const linesIn = (...parts) => lines.filter((line) => parts.includes(partOf(line)));
  const [changed, unchanged] = [linesIn("changed"), linesIn("unchanged")];
  const differing = leadTo ? linesIn("differing") : [];
  const parts = [
    changed.length > 0 && changeList(context, changed, lines),
    changes === 0 && el("p", { class: "changes" }, t("noChanges")),
    differing.length > 0 && differingList(context, differing),
    ...answerLists(context, leadTo ? linesIn("answered") : linesIn("answered", "differing")),
    comment && el("dl", {}, el("dt", {}, t("comment")), el("dd", { dir: dirFor(locale, comment) }, comment)),
    unchanged.length > 0 && unchangedFold(context, unchanged),
  ];
  return parts.some(Boolean) && el("div", { class: "summary" }, ...parts);
}
