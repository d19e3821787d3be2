// The table on a wide screen. Its rows are laid out one by one, so that typing in one does not lay out the others.
// Some browsers then no longer take it for a table, so each part states its role.
/** @import { Question } from "../../format/model.js" */
/** @import { Child } from "../dom.js" */
/** @import { CardContext } from "../model.js" */
/** @import { Column } from "./columns.js" */
/** @import { Layout } from "./index.js" */
import { prefilledEntries } from "../../format/repeats/entries.js";
import { stepsOf } from "../../format/types/scale.js";
import { description } from "../description.js";
import { authored, el } from "../dom.js";
import { hintFor } from "../i18n/wording.js";
import { longText } from "../long-text.js";
import { createRow } from "./row.js";

/** @typedef {ReturnType<typeof createRow>} Row */

/** Against the budget, this many options of a menu count as one more input. */
const OPTIONS_PER_INPUT = 10;

// In em.
const NUMBER_WIDTH = 3.25;
const TOOL_WIDTH = 2.5;

/**
 * A column's description and limits, which stand once above the table.
 * @type {(column: Column, id: string, context: CardContext) => HTMLElement | undefined}
 */
function aboutColumn({ question }, id, context) {
  const { locale } = context;
  const about = description(context, question.description, `${id}d`);
  const { readonly, minLabel, maxLabel } = question;
  const ends = [
    minLabel && `${stepsOf(question)[0]} = ${minLabel}.`,
    maxLabel && `${stepsOf(question).at(-1)} = ${maxLabel}.`,
  ];
  const hint = [!readonly && hintFor(locale, question), ...ends].filter(Boolean).join(" ");
  if (!about && !hint) return undefined;
  return el("div", { class: "hint", id }, authored(locale, "b", question.label), ": ", longText(hint), about);
}

/**
 * How many rows a key moves: Enter goes down, and Shift+Enter up. The arrows do too, where they have no other job.
 * @type {(event: KeyboardEvent, column: Column) => number}
 */
function stepOf({ key, target, shiftKey, altKey, ctrlKey, metaKey, isComposing }, { question }) {
  if (altKey || ctrlKey || metaKey || isComposing) return 0;
  const field = /** @type {HTMLElement} */ (target);
  if (key === "Enter" && field.matches("input, textarea") && question.type !== "textarea") return shiftKey ? -1 : 1;
  if (shiftKey || !field.matches("input:not([type])[autocomplete=off], [type=checkbox], .cell-text")) return 0;
  return { ArrowUp: -1, ArrowDown: 1 }[key] ?? 0;
}

/** @type {(columns: Column[], context: CardContext, repeat: Question) => Layout} */
export function sheetLayout(columns, context, repeat) {
  const { id, locale } = context;
  const abouts = columns.map((column, at) => aboutColumn(column, `${id}a${at}`, context));
  /** @type {(className: string | false, ...children: Child[]) => HTMLElement} */
  const heading = (className, ...children) =>
    el("th", { scope: "col", role: "columnheader", class: className }, ...children);
  const head = el(
    "tr",
    { role: "row", class: "cells" },
    heading(false, el("span", { class: "unseen" }, repeat.label)),
    ...columns.map(({ name, isNumber }) => heading(isNumber && "numeric", authored(locale, "span", name))),
    heading("entry-tools", el("span", { class: "unseen" }, locale.t("entryDetails"))),
  );
  const table = el(
    "table",
    { class: "entry-table", role: "table", "aria-labelledby": `${id}l` },
    el("thead", { role: "rowgroup" }, head),
  );
  const toolsWidth = TOOL_WIDTH * (repeat.fixed ? 1 : 2);
  const tracks = columns.map(({ width }) => `minmax(${width}em, ${width}fr)`);
  table.style.setProperty("--columns", `${NUMBER_WIDTH}em ${tracks.join(" ")} ${toolsWidth}em`);
  table.style.setProperty(
    "min-width",
    `${columns.reduce((sum, { width }) => sum + width, NUMBER_WIDTH + toolsWidth)}em`,
  );
  const frame = el("div", { class: "table-frame" }, table);

  const inputsInRow = columns.reduce(
    (sum, { question }) => sum + 1 + (question.options?.length ?? 0) / OPTIONS_PER_INPUT,
    0,
  );
  const startsWithInputs = context.budget.grants(id, "inputsInCells", inputsInRow * prefilledEntries(repeat).length);

  /** @type {WeakMap<Element, Row>} */
  const rows = new WeakMap();
  table.addEventListener("keydown", (event) => {
    const all = [...table.querySelectorAll(".entry-group > tbody")].map((body) => /** @type {Row} */ (rows.get(body)));
    const target = /** @type {Node} */ (event.target);
    const from = all.findIndex(({ element }) => element.contains(target));
    const at = all[from]?.cells.findIndex(({ element }) => element.contains(target)) ?? -1;
    const step = at < 0 ? 0 : stepOf(event, columns[at]);
    if (!step) return;
    event.preventDefault();
    const ahead = step > 0 ? all.slice(from + 1) : all.slice(0, from).reverse();
    const next = ahead.find((row) => !row.isOpen() && row.cells[at].isEditable())?.cells[at].target();
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  });

  return {
    element: el("div", { class: "stack" }, ...abouts, frame),
    list: table,
    viewOf(entry) {
      const aboutIds = abouts.map((about) => about?.id);
      const row = createRow(entry, columns, context, { aboutIds, startsWithInputs });
      rows.set(row.element, row);
      return row;
    },
    // Only a table that is too wide scrolls by itself, since its heading then cannot stick to the page.
    fit: () => frame.classList.toggle("too-wide", table.offsetWidth > frame.offsetWidth),
    gapAfter(column) {
      if (frame.matches(".too-wide")) return 0;
      const later = [...head.children].slice(2 + columns.findIndex(({ question }) => question === column));
      return later.reduce((width, cell) => width + cell.getBoundingClientRect().width, 0);
    },
  };
}
