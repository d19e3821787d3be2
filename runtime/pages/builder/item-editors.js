// A question's options, and a grid's rows.
/** @import { Child } from "../../form/dom.js" */
/** @import { Editor } from "./editor.js" */
/** @import { WorkOption, WorkQuestion, WorkRow } from "./model.js" */
import { button, el, fill, setShown, setValue } from "../../form/dom.js";
import { iconButton } from "../../form/icons.js";
import { labelled, textInput, tickBox } from "../shared/fields.js";
import { t } from "../shared/shell.js";
import { takesExclusive } from "./definition.js";
import { ownValue, votedValue } from "./option-values.js";
import { orderedList } from "./ordered-list.js";
import { newOption, newRow, optionsOf, rowsOf, votedOptionsOf } from "./work.js";

/** Whether an item's details are unfolded, once they have been drawn. */
const unfolded = new WeakMap();

/** @type {(editor: Editor, item: WorkOption | WorkRow) => HTMLElement} */
const descriptionField = (editor, item) =>
  labelled(
    t("description"),
    textInput(item.description, (text) => editor.edit(() => Object.assign(item, { description: text || undefined }))),
  );

/**
 * The option's value where it is not simply the label.
 * @param {WorkOption} option
 */
const distinctValue = (option) => (ownValue(option) === option.label.trim() ? undefined : ownValue(option));

/** @type {(editor: Editor, option: WorkOption) => HTMLElement} */
function valueField(editor, option) {
  const input = textInput(distinctValue(option), (value) => editor.edit(() => Object.assign(option, { value })));
  // Rewording an option drops the value that it was saved with.
  editor.followers.push(() => option.value === undefined && setValue(input, distinctValue(option) ?? ""));
  return labelled(t("value"), input);
}

/**
 * @template {WorkOption | WorkRow} Item
 * @param {Editor} editor
 * @param {Item[]} items
 * @param {{ kind: string, scope: string, addKey: string, make(): Item, more?(item: Item): Child, hasDetails?(item: Item): boolean }} list
 */
function labelList(editor, items, { kind, scope, addKey, make, more, hasDetails }) {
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
    const toggle = iconButton("more", t("itemDetails"), () => unfold(details.hidden === true), name);
    /** @param {boolean} isOpen */
    function unfold(isOpen) {
      unfolded.set(item, isOpen);
      if (isOpen && !details.firstChild) fill(details, descriptionField(editor, item), more?.(item));
      setShown(details, isOpen);
      toggle.setAttribute("aria-expanded", `${isOpen}`);
    }
    // What differs from the label must not go unseen when the label is changed.
    unfold(unfolded.get(item) ?? (!!item.description || !!hasDetails?.(item)));
    tools.lastChild?.before(toggle);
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

/** @type {(editor: Editor, question: WorkQuestion) => HTMLElement} */
export function optionsEditor(editor, question) {
  const voted = votedOptionsOf(editor.work, question);
  return labelList(editor, question.options ?? [], {
    kind: "option",
    scope: `${editor.scopeOf(question)}-o`,
    addKey: "addOption",
    make: newOption,
    hasDetails: (option) => !votedValue(option, voted) && !!distinctValue(option),
    more(option) {
      const value = votedValue(option, voted);
      return value ? el("p", { class: "hint" }, t("keptValue", { value })) : valueField(editor, option);
    },
  });
}

/** @type {(editor: Editor, question: WorkQuestion) => HTMLElement} */
export const rowsEditor = (editor, question) =>
  labelList(editor, rowsOf(question), {
    kind: "row",
    scope: `${editor.scopeOf(question)}-r`,
    addKey: "addRow",
    make: newRow,
  });

/** @type {(editor: Editor, question: WorkQuestion) => HTMLElement | undefined} */
export function exclusiveEditor(editor, question) {
  const options = optionsOf(question);
  if (!options.length || !takesExclusive(question)) return undefined;
  const boxes = options.map((option) =>
    tickBox(option.label, option.exclusive, (ticked) =>
      editor.edit(() => Object.assign(option, { exclusive: ticked || undefined })),
    ),
  );
  return el("fieldset", { class: "stack bare" }, el("legend", {}, t("exclusive")), ...boxes);
}
