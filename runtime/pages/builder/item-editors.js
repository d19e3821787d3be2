// A question's options, and a grid's rows.
/** @import { Question, Row } from "../../format/model.js" */
/** @import { Child } from "../../form/dom.js" */
/** @import { Editor } from "./editor.js" */
/** @import { WorkOption } from "./work.js" */
import { button, el, fill, setShown } from "../../form/dom.js";
import { rulesOf, takes } from "../../format/types/index.js";
import { labelled, textInput, tickBox } from "../shared/fields.js";
import { t } from "../shared/shell.js";
import { orderedList } from "./ordered-list.js";
import { newOption, newRow, rowsOf } from "./work.js";

/** Whether an item's details are unfolded, once they have been drawn. */
const unfolded = new WeakMap();

/** @type {(editor: Editor, item: WorkOption | Row, key: "description" | "spelled", label: string) => HTMLElement} */
const detailField = (editor, item, key, label) =>
  labelled(
    t(label),
    textInput(/** @type {WorkOption} */ (item)[key], (text) =>
      editor.edit(() => Object.assign(item, { [key]: text || undefined })),
    ),
  );

/**
 * @template {WorkOption | Row} Item
 * @param {Editor} editor
 * @param {Item[]} items
 * @param {{ kind: string, scope: string, addKey: string, make(): Item, more?(item: Item): Child }} list
 */
function labelList(editor, items, { kind, scope, addKey, make, more }) {
  /** @type {(item: Item, name: string, tools: HTMLElement) => HTMLElement} */
  function render(item, name, tools) {
    const attributes = { id: `${scope}-${items.indexOf(item)}`, "aria-label": name, placeholder: name };
    const input = textInput(item.label, (label) => editor.edit(() => Object.assign(item, { label })), attributes);
    input.onkeydown = ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing || !item.label.trim()) return;
      const next = document.getElementById(`${scope}-${items.indexOf(item) + 1}`);
      if (next) next.focus();
      else add.click();
    };
    const detailsName = `${name}: ${t("itemDetails")}`;
    const details = el("div", { class: "pair", role: "group", "aria-label": detailsName });
    const toggle = button("…", () => unfold(details.hidden === true));
    /** @param {boolean} isOpen */
    function unfold(isOpen) {
      unfolded.set(item, isOpen);
      if (isOpen && !details.firstChild)
        fill(details, detailField(editor, item, "description", "description"), more?.(item));
      setShown(details, isOpen);
      toggle.ariaExpanded = `${isOpen}`;
    }
    // What differs from the label must not go unseen when the label is changed.
    const { description, spelled, isKept } = /** @type {WorkOption} */ (item);
    unfold(unfolded.get(item) ?? (!!description || (!!spelled && !isKept)));
    tools.lastChild?.before(Object.assign(toggle, { title: t("itemDetails"), ariaLabel: detailsName }));
    return el("div", { class: "option" }, input, tools, details);
  }
  const add = button(t(addKey), () => editor.redraw(`${scope}-${items.push(make()) - 1}`));
  add.id = `${scope}-add`;
  return el(
    "div",
    { class: "stack" },
    el("p", { class: "label" }, t(`${kind}s`)),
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
    /** @param {WorkOption} option */
    more: (option) =>
      option.isKept
        ? el("p", { class: "hint" }, t("keptValue", { value: option.spelled }))
        : detailField(editor, option, "spelled", "value"),
  });

/** @type {(editor: Editor, question: Question) => HTMLElement} */
export const rowsEditor = (editor, question) =>
  labelList(editor, rowsOf(question), {
    kind: "row",
    scope: `${editor.scopeOf(question)}-r`,
    addKey: "addRow",
    make: newRow,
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
