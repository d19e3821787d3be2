// A repeat with prefilled entries is a table. The rest of the page reaches this folder only through this file.
/** @import { Input, Question } from "../../format/model.js" */
/** @import { Card, CardContext } from "../model.js" */
/** @import { Entry, EntryView, StateOf } from "./entry.js" */

import { initialInput } from "../../format/answers/inputs.js";
import { entryBounds, highestEntry, prefilledEntries } from "../../format/repeats/entries.js";
import { faultOnShow, frame, onwardButton } from "../cards/frame.js";
import { placeToMend, repeatCard } from "../cards/repeat.js";
import { bringUp, button, el, fill, focusInPlace, setShown } from "../dom.js";
import { removeEntry, restoreValues } from "../state/actions.js";
import { createColumn } from "./columns.js";
import { createEntry } from "./entry.js";
import { linesLayout } from "./lines.js";
import { sheetLayout } from "./sheet.js";
import { createSums } from "./sums.js";

/**
 * One way to show the entries.
 * @typedef {object} Layout
 * @property {HTMLElement} element
 * @property {HTMLElement} list takes the groups of entries
 * @property {(entry: Entry) => EntryView} viewOf
 * @property {() => void} [fit] adapts to a new width
 * @property {(column: Question) => number} [gapAfter] the pixels between a column's text and the table's end
 */

// The card's inner width, in pixels. The gap between the two keeps a scroll bar from switching the layout to and fro.
const SHEET_FROM = 520;
const LINES_BELOW = 490;
/** What the page and the card take of the window's width, for a guess before the card is on the page. */
const MARGINS = 96;
/** While the person types, the browser skips whole groups of entries that are out of view. */
const GROUP_SIZE = 8;

/** @type {(repeat: Question, context: CardContext) => Card} */
function editableTable(repeat, context) {
  const { id, locale, store, announce } = context;
  const columns = (repeat.questions ?? []).map((question) => createColumn(repeat, question, locale));
  const untouched = initialInput(repeat);
  /** @type {() => Input} */
  const current = () => store.state.inputs.get(repeat.id) ?? untouched;
  const place = el("div");
  // It has the card's width and no height, so a change of layout does not resize it.
  const ruler = el("div");
  let isWide = ruler.ownerDocument.documentElement.clientWidth - MARGINS >= SHEET_FROM;
  /** @type {Layout} */
  let layout;
  /** @type {{ entry: Entry, view: EntryView }[]} */
  let entries = [];
  /** @type {StateOf} */
  let latestStateOf;

  function startLayout() {
    layout = isWide ? sheetLayout(columns, context, repeat) : linesLayout(columns, context);
    entries = [];
    fill(place, layout.element);
  }

  /** @param {number} index */
  function dropFrom(index) {
    for (const { view } of entries.splice(index)) {
      const group = view.element.parentElement;
      view.element.remove();
      if (!group?.firstChild) group?.remove();
    }
  }

  /** @type {(number: number, isRemoved: boolean) => void} */
  function setRemoved(number, isRemoved) {
    const { value, removed = [] } = current();
    const others = removed.filter((other) => other !== number);
    const numbers = isRemoved ? [...others, number].sort((a, b) => a - b) : others;
    const input = numbers.length ? { value, removed: numbers } : { value };
    const { name } = entries[number - 1].entry;
    if (!isRemoved) return restoreValues(store, new Map([[repeat.id, input]]), name, number);
    store.enter(repeat.id, input);
    announce(locale.t("removedEntry", { name }));
  }

  /**
   * A prefilled entry stays in its place, struck through. An added one goes, and the later ones move up.
   * @param {number} number
   */
  function remove(number) {
    if (number <= prefilledEntries(repeat).length) setRemoved(number, true);
    else {
      // Those after it are made anew, so that a second tap cannot remove the entry that takes its place.
      dropFrom(number - 1);
      removeEntry(store, repeat, number);
    }
    const { element } = (entries[number - 1] ?? entries[number - 2]).view;
    focusInPlace(element);
    element.scrollIntoView({ block: "nearest" });
  }

  function addEntry() {
    store.enter(repeat.id, { ...current(), value: `${entries.length + 1}` });
    const { entry, view } = entries[entries.length - 1];
    const first = entry.questions.map(({ id }) => latestStateOf(id).questionState).find(({ shown }) => shown);
    if (first) view.focus(first);
  }
  const add = button(locale.t("addEntry"), addEntry);
  add.setAttribute("aria-describedby", `${id}l`);
  const addRow = el("div", {}, add);

  /** @param {number} number of an entry that need not be on show */
  function updateEntry(number) {
    const { entry, view } = entries[number - 1] ?? {};
    entry?.update(view, latestStateOf, !!current().removed?.includes(number));
  }

  function showEntries() {
    const { value, removed = [] } = current();
    const highest = Number(value);
    dropFrom(highest);
    while (entries.length < highest) {
      const number = entries.length + 1;
      const actions = { remove: () => remove(number), putBack: () => setRemoved(number, false) };
      const entry = createEntry(repeat, number, context, actions);
      const view = layout.viewOf(entry);
      if (entries.length % GROUP_SIZE === 0) layout.list.append(el("div", { class: "entry-group", role: "none" }));
      layout.list.lastElementChild?.append(view.element);
      entries.push({ entry, view });
    }
    for (const { entry } of entries) updateEntry(entry.number);
    setShown(
      addRow,
      !repeat.fixed && highest < highestEntry(repeat) && highest - removed.length < entryBounds(repeat).max,
    );
  }

  function fitWidth() {
    const width = ruler.offsetWidth;
    if (!width) return;
    if (isWide ? width < LINES_BELOW : width >= SHEET_FROM) {
      const focused = entries.findIndex(({ view }) => view.element.matches(":focus-within"));
      isWide = !isWide;
      startLayout();
      showEntries();
      if (focused >= 0) focusInPlace(entries[focused].view.element);
    }
    layout.fit?.();
    sums?.alignWith((column) => layout.gapAfter?.(column) ?? 0);
  }
  startLayout();
  new ResizeObserver(fitWidth).observe(ruler);

  const sums = createSums(repeat, context);
  const inputs = el("div", { class: "stack" }, el("div", {}, ruler, place, sums?.element), addRow);
  const { element, say } = frame(repeat, { element: inputs, grouped: true }, context);
  const onward = onwardButton(repeat, context);
  element.classList.add("table-card");
  element.classList.toggle("has-sums", !!sums);
  // A selector with `:has()` would say the same, but would restyle every cell on each keystroke.
  for (const type of ["focusin", "focusout"]) {
    place.addEventListener(type, ({ target }) => {
      const isTyping = type === "focusin" && /** @type {Element} */ (target).matches(":read-write");
      layout.list.classList.toggle("is-typed-in", isTyping);
    });
  }
  element.append(onward.element);

  return {
    element,
    show(stateOf, changed) {
      latestStateOf = stateOf;
      const state = stateOf(repeat.id);
      if (!changed || changed.includes(repeat)) showEntries();
      else for (const { origin } of changed) if (origin?.group === repeat) updateEntry(Number(origin.entry));
      sums?.show();
      setShown(element, state.questionState.shown);
      say(faultOnShow(locale, state));
      onward.show(state);
    },
    entryElement: (number) => entries[number - 1]?.view.element,
    focus(questionState) {
      fitWidth();
      const cell = questionState.question.origin ? questionState : placeToMend(questionState, store.state);
      const number = cell?.question.origin?.entry;
      if (cell && number) return entries[number - 1]?.view.focus(cell);
      focusInPlace(element);
      bringUp(element);
    },
  };
}

/**
 * The card of a repeat that has prefilled entries, sums, or both.
 * @type {(repeat: Question, context: CardContext) => Card}
 */
export const tableCard = (repeat, context) =>
  repeat.prefill ? editableTable(repeat, context) : repeatCard(repeat, context, createSums(repeat, context));
