// What the person changed in prefilled values, tables and reviews, with which the last screen starts.
/** @import { Question } from "../../format/model.js" */
/** @import { Child } from "../dom.js" */
/** @import { Locale } from "../model.js" */
/** @import { Block, Line } from "./answer-lines.js" */
/** @import { SummaryContext } from "./summary-rows.js" */
import { entryLabel, questionsOfEntry } from "../../format/repeats/entries.js";
import { changedRun, changedText } from "../changed-text.js";
import { viewOf } from "../controls/index.js";
import { authored, el } from "../dom.js";
import { bidiIsolated, directionOfText, dirFor } from "../i18n/direction.js";
import { fullLabel, ownLabel } from "../i18n/labels.js";
import { readable } from "../i18n/wording.js";
import { clipped, longText } from "../long-text.js";
import { inBlocks, isInAddedEntry } from "./answer-lines.js";
import { noteOf, term } from "./summary-rows.js";

/** In characters. A longer text is compared word by word, and a shorter one is shown whole, before and after. */
const SHORT_TEXT = 60;

/** @type {(texts: string[], separator: string) => string} */
function joined(texts, separator) {
  const direction = directionOfText(texts.join(""));
  return texts.map((text) => bidiIsolated(text, direction)).join(separator);
}

/** @type {(locale: Locale, line: Line) => HTMLElement} */
function beforeAndAfter(locale, { question, answer }) {
  const was = readable(locale, question, { value: answer.was ?? null, other: answer.wasOther });
  const now = readable(locale, question, answer);
  const isProse = !question.options && was && now && Math.max(was.length, now.length) > SHORT_TEXT;
  if (isProse) return el("dd", { dir: dirFor(locale, now) }, ...changedText(locale, was, now, { isExcerpt: true }));
  /** @type {(kind: "removed" | "added", text: string) => HTMLElement} */
  const side = (kind, text) =>
    text
      ? changedRun(locale, kind, el("bdi", { dir: dirFor(locale, text) }, longText(text)))
      : el("span", { class: "hint" }, locale.t("wasEmpty"));
  return el("dd", { class: "replaced" }, side("removed", clipped(was)), side("added", now));
}

/**
 * One row for a whole entry, with its values in a line.
 * @type {(locale: Locale, kind: "removed" | "added", values: string[]) => HTMLElement}
 */
function wholeEntry(locale, kind, values) {
  const text = joined(values.filter(Boolean), " · ");
  const cells = el(kind === "removed" ? "del" : "ins", {}, el("bdi", { dir: dirFor(locale, text) }, longText(text)));
  return el("dd", {}, `${locale.t(kind === "removed" ? "entryWasRemoved" : "entryWasAdded")}: `, cells);
}

/** @type {(context: SummaryContext, repeat: Question, entry: number) => Child[]} */
function removedEntry(context, repeat, entry) {
  const { locale } = context;
  const values = questionsOfEntry(repeat, entry).map((cell) =>
    clipped(readable(locale, cell, { value: cell.prefill ?? null, other: cell.prefillOther })),
  );
  return [term(context, entryLabel(repeat, entry), repeat.id), wholeEntry(locale, "removed", values)];
}

/** @type {(context: SummaryContext, block: Block) => Child[]} */
function addedEntry(context, { title = "", lines }) {
  const { locale } = context;
  // Without its label, a number or a Yes would say little.
  const values = lines.map(({ question, answer }) => {
    const text = readable(locale, question, answer);
    return text && joined([ownLabel(locale, question), text], ": ");
  });
  return [
    term(context, title, lines[0].answer.id),
    wholeEntry(locale, "added", values),
    ...lines.map(({ answer }) => noteOf(locale, answer)),
  ];
}

/**
 * A number alone does not tell which entry a cell is in, so the entry's first text stands beside it.
 * @type {(locale: Locale, question: Question, allLines: Line[]) => string}
 */
function labelOfChange(locale, question, allLines) {
  const { group, entry } = question.origin ?? {};
  if (!group || !entry) return fullLabel(locale, question);
  const naming = allLines.find(
    ({ question: { type, origin }, answer }) =>
      origin?.entry === entry && origin.group === group && type === "text" && answer.value,
  );
  if (!naming) return fullLabel(locale, question);
  const name = bidiIsolated(clipped(String(naming.answer.value)), directionOfText(question.label));
  return `${entryLabel(group, entry)} (${name}): ${ownLabel(locale, question)}`;
}

/** @type {(context: SummaryContext, line: Line, allLines: Line[]) => Child[]} */
function changesOf(context, line, allLines) {
  const { locale } = context;
  const { question, answer } = line;
  const label = labelOfChange(locale, question, allLines);
  if (answer.was !== undefined) {
    return [term(context, label, answer.id), beforeAndAfter(locale, line), noteOf(locale, answer)];
  }
  const removals = (answer.removed ?? []).flatMap((entry) => removedEntry(context, question, entry));
  const marks = (viewOf(question).changes?.(locale, question, answer) ?? []).flatMap((change) => [
    term(context, joined([label, change.place], ": "), answer.id, change.line),
    ...change.details,
  ]);
  // The note is on the whole question, not on the last of these changes.
  return [...removals, ...marks, answer.note && term(context, label, answer.id), noteOf(locale, answer)];
}

/** @type {(context: SummaryContext, changed: Line[], allLines: Line[]) => HTMLElement} */
export function changeList(context, changed, allLines) {
  const { locale } = context;
  const element = el("div", { class: "changes" }, el("h3", {}, locale.t("changesMade")));
  for (const block of inBlocks(changed)) {
    if (block.section) element.append(authored(locale, "h4", block.section));
    const rows = isInAddedEntry(block.lines[0])
      ? addedEntry(context, block)
      : block.lines.flatMap((line) => changesOf(context, line, allLines));
    element.append(el("dl", {}, ...rows));
  }
  return element;
}
