// An entry as a row of the wide table.
/** @import { CardContext, CardState, Locale } from "../model.js" */
/** @import { IconName } from "../icons.js" */
/** @import { Column } from "./columns.js" */
/** @import { Entry, EntryView } from "./entry.js" */
import { bringUp, button, el, fill, setShown, setText } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { clipped } from "../long-text.js";
import { createCell } from "./cell.js";
import { MARK_WORDS } from "./entry.js";

/** @type {Record<string, IconName>} */
const MARK_ICONS = { changed: "edit", added: "add", removed: "close" };

/** @type {(states: CardState[], columns: Column[], locale: Locale) => HTMLElement[]} */
const notesOf = (states, columns, { t }) =>
  states.flatMap(({ questionState: { input, shown } }, at) => {
    if (!shown || !input.note?.trim()) return [];
    const about = el("bdi", {}, columns[at].question.label);
    return el("p", { class: "hint" }, `${t("note")} (`, about, "): ", el("bdi", {}, clipped(input.note)));
  });

/**
 * @param {Entry} entry
 * @param {Column[]} columns
 * @param {CardContext} context
 * @param {{ aboutIds: (string | undefined)[], startsWithInputs: boolean }} table `aboutIds` name the columns' descriptions
 * @returns {EntryView & { cells: ReturnType<typeof createCell>[], isOpen(): boolean }}
 */
export function createRow(entry, columns, context, { aboutIds, startsWithInputs }) {
  const { locale } = context;
  const { t } = locale;
  const { id, name, opened } = entry;
  const isOpen = () => !opened.hidden;

  /** @param {boolean} wanted */
  function setOpen(wanted) {
    entry.setOpen(wanted);
    toggle.setAttribute("aria-expanded", `${wanted}`);
    element.classList.toggle("is-open", wanted);
    showBelow();
  }
  /** @param {number} at */
  function openAt(at) {
    setOpen(true);
    entry.focusCard(at, element);
  }
  const cells = entry.questions.map((question, at) =>
    createCell(
      question,
      columns[at],
      { ...context, id: `${id}c${at}` },
      { aboutId: aboutIds[at], openEntry: () => openAt(at) },
    ),
  );

  const toggle = iconButton("enlarge", t("entryDetails"), () => setOpen(!isOpen()), name);
  toggle.setAttribute("aria-expanded", "false");
  const remove = entry.remove && iconButton("close", t("removeEntry"), entry.remove, name);
  function putBackEntry() {
    entry.restore();
    remove?.focus({ preventScroll: true });
  }
  const putBack = iconButton("restore", t("restore"), putBackEntry, name);
  const marker = el("span");
  // A label, since unseen text in every row would make each paint slower.
  const head = el("th", { scope: "row", role: "rowheader", "aria-label": name }, `${entry.number}`, marker);
  const tools = el("td", { role: "cell", class: "entry-tools" }, toggle, remove, putBack);
  const notes = el("div");
  /** @type {CardState | undefined} the first cell that was flagged */
  let flagged;
  const onward = button("", () => flagged && context.goOnward(flagged.questionState.question.id), "btn quiet onward");
  const remarks = el("div", { class: "remarks" }, ...cells.map((cell) => cell.error), notes, onward);
  const below = el("tr", { role: "row" }, el("td", { role: "cell", colspan: columns.length + 2 }, remarks, opened));
  const showBelow = () => setShown(below, isOpen() || remarks.textContent);
  const row = el("tr", { role: "row", class: "cells" }, head, ...cells.map((cell) => cell.element), tools);
  const element = el("tbody", { role: "rowgroup" }, row, below);

  // In a large table, a row gets its inputs when the pointer or the focus arrives.
  function addInputs() {
    for (const cell of cells) cell.addInput();
  }
  element.addEventListener("pointerenter", addInputs, { once: true });
  element.addEventListener("focusin", addInputs, { once: true });

  /** @type {string | undefined} */
  let shownMark;
  return {
    element,
    cells,
    isOpen,
    show(states, mark) {
      const isRemoved = mark === "removed";
      for (const [at, cell] of cells.entries()) cell.show(states[at], isRemoved);
      if (startsWithInputs) addInputs();
      if (mark !== shownMark) {
        head.title = mark ? t(MARK_WORDS[mark]) : "";
        head.setAttribute("aria-label", `${name} ${head.title}`.trim());
        fill(marker, mark && icon(MARK_ICONS[mark]));
      }
      shownMark = mark;
      flagged = states.find(({ onward, questionState }) => onward && questionState.shown);
      setText(onward, flagged?.onward ?? "");
      setShown(onward, flagged);
      const written = notesOf(states, columns, locale);
      if (written.map(({ textContent }) => textContent).join("") !== notes.textContent) fill(notes, ...written);
      if (isRemoved) setOpen(false);
      showBelow();
      for (const tool of [toggle, remove]) if (tool) setShown(tool, !isRemoved);
      setShown(putBack, isRemoved);
    },
    focus({ question, fault }) {
      const at = entry.indexOf(question);
      if (isOpen() || !cells[at].canHaveInput) return openAt(at);
      addInputs();
      bringUp(element, cells[at].target(fault));
    },
  };
}
