// A question's options, and a grid's rows.
/** @import { Option, Question, Row } from "../../format/model.js" */
/** @import { Editor } from "./editor.js" */
import { button, el } from "../../form/dom.js";
import { rulesOf, takes } from "../../format/types/index.js";
import { textInput, tickBox } from "../served/fields.js";
import { t } from "../served/shell.js";
import { orderedList } from "./ordered-list.js";
import { newOption, newRow, relabel, rowsOf } from "./work.js";

/**
 * @template {Option | Row} Item
 * @param {Editor} editor
 * @param {Item[]} items
 * @param {{ kind: string, scope: string, addKey: string, make(): Item, rename(item: Item, label: string): void }} list
 */
function labelList(editor, items, { kind, scope, addKey, make, rename }) {
  /** @type {(item: Item, name: string, tools: HTMLElement) => HTMLElement} */
  function render(item, name, tools) {
    const attributes = { id: `${scope}-${items.indexOf(item)}`, "aria-label": name, placeholder: name };
    const input = textInput(item.label, (label) => editor.edit(() => rename(item, label)), attributes);
    return el("div", { class: "option" }, input, tools);
  }
  const add = button(t(addKey), () => editor.redraw(`${scope}-${items.push(make()) - 1}`));
  add.id = `${scope}-add`;
  return el(
    "div",
    { class: "stack" },
    orderedList(items, { kind, render, onChange: editor.redraw }, scope),
    el("div", {}, add),
  );
}

/** @type {(editor: Editor, question: Question) => HTMLElement} */
export const optionsEditor = (editor, question) =>
  labelList(editor, question.options ?? [], {
    kind: "option",
    scope: `${editor.scopeOf(question)}-o`,
    addKey: "addOption",
    make: newOption,
    rename: (option, label) => relabel(editor.work, question, option, label),
  });

/** @type {(editor: Editor, question: Question) => HTMLElement} */
export const rowsEditor = (editor, question) =>
  labelList(editor, rowsOf(question), {
    kind: "row",
    scope: `${editor.scopeOf(question)}-r`,
    addKey: "addRow",
    make: newRow,
    rename: (row, label) => Object.assign(row, { label }),
  });

/** @type {(editor: Editor, question: Question) => HTMLElement | undefined} */
export function exclusiveEditor(editor, question) {
  const options = (question.options ?? []).filter(({ label }) => label.trim());
  if (!options.length || !takes(rulesOf(question).asRow?.(question) ?? question, "exclusive")) return undefined;
  const boxes = options.map((option) =>
    tickBox(option.label, option.exclusive, (ticked) =>
      editor.edit(() => Object.assign(option, { exclusive: ticked || undefined })),
    ),
  );
  return el("fieldset", { class: "stack bare" }, el("legend", {}, t("exclusive")), ...boxes);
}
