/** @import { Input, Question } from "../../format/model.js" */
/** @import { Card, CardContext, State } from "../model.js" */

import { hasPictures } from "../../format/definition/pictures.js";
import { grid as gridRules } from "../../format/types/grid.js";
import { isAnswered } from "../../format/types/index.js";
import { description, optionName } from "../description.js";
import { button, el, setShown } from "../dom.js";
import { optionLabels } from "../i18n/labels.js";
import { icon } from "../icons.js";
import { clipped } from "../long-text.js";
import { optionPicture } from "../picture.js";
import { answerRows } from "../state/actions.js";
import { acceptance } from "../state/edits.js";
import { frame } from "./frame.js";
import { rowCard } from "./grid-row.js";

// In characters: what a desktop has room for beside the rows' labels, and what a column needs however short its words.
const ROOM_FOR_COLUMNS = 48;
const NARROWEST_COLUMN = 4;

/** @param {string[]} labels */
function fitInColumns(labels) {
  const widthOf = (/** @type {string} */ label) =>
    label.split(" ").reduce((widest, word) => Math.max(widest, word.length + 2), NARROWEST_COLUMN);
  return labels.reduce((total, label) => total + widthOf(label), 0) <= ROOM_FOR_COLUMNS;
}

/** @type {(grid: Question, labels: string[], context: CardContext) => HTMLElement[]} */
const aboutOptions = ({ options = [] }, labels, context) =>
  options.flatMap((option, at) => {
    const id = `${context.id}o${at}`;
    const about = description(context, option.description, `${id}d`);
    const picture = option.image && optionPicture(context, option);
    if (!about && !picture) return [];
    return el("div", { class: "hint" }, el("b", {}, optionName(context, labels[at], id)), picture, about);
  });

/**
 * What "Use suggestions" enters in a row: nothing where the person has answered it themselves.
 * @type {(row: Question, inputs: State["inputs"]) => Input | undefined}
 */
function suggestionFor(row, inputs) {
  const own = inputs.get(row.id);
  // In an optional row, unticking everything is an answer too.
  const isChanged = own && !own.defaulted && (isAnswered(row, own) || !row.required);
  return isChanged ? undefined : acceptance(row);
}

/**
 * The buttons that answer many rows at once.
 * @type {(grid: Question, rows: Question[], context: CardContext) => { element: HTMLElement, update(): void }}
 */
function bulkButtons(grid, rows, { id, locale, store }) {
  /** @type {(label: string, inputOf: (row: Question) => Input | undefined) => HTMLElement} */
  function bulk(label, inputOf) {
    const element = button(label, () => {
      const changes = rows
        .filter((row) => !row.readonly)
        .map((row) => /** @type {const} */ ([row.id, inputOf(row)]))
        .filter(([, input]) => input);
      answerRows(store, new Map(/** @type {[string, Input][]} */ (changes)));
    });
    element.setAttribute("aria-describedby", `${id}l`);
    return element;
  }
  const suggested = (/** @type {Question} */ row) => suggestionFor(row, store.state.inputs);
  const useSuggestions = rows.some(acceptance) ? bulk(locale.t("useSuggestions"), suggested) : undefined;
  const element = el(
    "div",
    { class: "row bulk" },
    useSuggestions,
    ...[...optionLabels(locale, grid)].map(([value, label]) =>
      bulk(locale.t("setAll", { option: clipped(label) }), () => ({ value: grid.multiple ? [value] : value })),
    ),
  );
  // It keeps the focus, which a disabled button would lose.
  return { element, update: () => useSuggestions?.setAttribute("aria-disabled", `${!rows.some(suggested)}`) };
}

/** @type {(grid: Question, context: CardContext) => Card} */
export function gridCard(grid, context) {
  const { id, locale } = context;
  const rows = gridRules.expand?.(grid) ?? [];
  const cards = new Map(rows.map((row, index) => [row.id, rowCard(row, { ...context, id: `${id}r${index}` })]));
  const labels = [...optionLabels(locale, grid).values()];
  const head = el(
    "tr",
    {},
    el("td"),
    ...labels.map((label, at) => el("th", { scope: "col" }, optionName(context, label, `${id}c${at}`))),
    el("td"),
  );
  const bulk = rows.filter((row) => !row.readonly).length > 1 ? bulkButtons(grid, rows, context) : undefined;
  const about = aboutOptions(grid, labels, context);
  const inputs = el(
    "div",
    { class: "stack grid" },
    ...(hasPictures(grid) ? [el("div", { class: "choices pictures" }, ...about)] : about),
    bulk?.element,
    rows.some((row) => row.default !== undefined) &&
      el("p", { class: "hint", "aria-hidden": true }, icon("star"), " ", locale.t("suggestedMark")),
    el(
      "table",
      { class: fitInColumns(labels) && "tabular", "aria-labelledby": `${id}l` },
      el("thead", {}, head),
      ...[...cards.values()].map(({ element }) => element),
    ),
  );
  const { element } = frame(grid, { element: inputs, grouped: true }, context);
  return {
    element,
    show(stateOf) {
      setShown(element, stateOf(rows[0].id).questionState.shown);
      for (const card of cards.values()) card.show(stateOf);
      bulk?.update();
    },
    focus: (questionState) => cards.get(questionState.question.id)?.focus(questionState),
  };
}
