/** @import { Question } from "../../format/model.js" */
/** @import { Editor } from "./editor.js" */

import { viewOf, views } from "../../form/controls/index.js";
import { button, el } from "../../form/dom.js";
import { readable, readablePart } from "../../form/wording.js";
import { rulesOf, startsSection, takes } from "../../format/types/index.js";
import { FLAG } from "../../format/types/shapes.js";
import { labelled, menu, textInput, tickBox } from "../served/fields.js";
import { locale, t } from "../served/shell.js";
import { orderedList } from "./ordered-list.js";
import { changeType, newOption, relabel } from "./work.js";

/** The questions whose further settings are unfolded; they stay so when the list is drawn again. */
const unfolded = new WeakSet();

/** @type {(editor: Editor, question: Question) => HTMLElement} */
function optionsEditor(editor, question) {
  const options = question.options ?? [];
  const scope = `${editor.scopeOf(question)}-o`;
  /** @type {(option: (typeof options)[number], name: string, tools: HTMLElement) => HTMLElement} */
  function render(option, name, tools) {
    const edit = (/** @type {string} */ label) => editor.edit(() => relabel(editor.work, question, option, label));
    const input = textInput(option.label, edit, {
      id: `${scope}-${options.indexOf(option)}`,
      "aria-label": name,
      placeholder: name,
    });
    return el("div", { class: "option" }, input, tools);
  }
  const add = button(t("addOption"), () => editor.redraw(`${scope}-${options.push(newOption()) - 1}`));
  add.id = `${scope}-add`;
  return el(
    "div",
    { class: "stack" },
    orderedList(options, { kind: "option", render, onChange: editor.redraw }, scope),
    el("div", {}, add),
  );
}

/** @type {(editor: Editor, question: Question) => HTMLElement[]} */
function conditionEditor(editor, question) {
  const { questions } = editor.work;
  const { showIf } = question;
  const id = `${editor.scopeOf(question)}-showIf`;
  const before = questions.slice(0, questions.indexOf(question));
  const target = questions.find((other) => other.id === showIf?.id);
  const candidates = questions.filter((other) => other === target || (before.includes(other) && !startsSection(other)));
  /** @type {[string, string][]} */
  const names = candidates.map((other) => [other.id, `${questions.indexOf(other) + 1}. ${other.label}`]);
  const choose = menu([["", t("always")], ...names], showIf?.id ?? "", (chosen) => {
    question.showIf = chosen ? { id: chosen } : undefined;
    editor.redraw(id);
  });
  const field = labelled(t("showIf"), Object.assign(choose, { id }));
  if (!showIf || !target) return [field];

  const options = takes(target, "options") ? (target.options ?? []) : [];
  const offered = rulesOf(target).shape === FLAG ? [true, false] : options.map(({ value }) => value);
  const values = new Set(
    [...offered, ...(target.other ? ["other"] : []), ...(showIf.is ?? [])].filter((value) => value !== ""),
  );
  const boxes = [...values].map((value) => {
    const label = value === "other" && target.other ? t("other") : readablePart(locale, target, value);
    return tickBox(label, showIf.is?.includes(value), (ticked) =>
      editor.edit(() => {
        const is = [...values].filter((held) => (held === value ? ticked : showIf.is?.includes(held)));
        showIf.is = is.length ? is : undefined;
      }),
    );
  });
  return boxes.length
    ? [field, el("fieldset", { class: "stack bare" }, el("legend", {}, t("showIfIs")), ...boxes)]
    : [field];
}

/** @type {(editor: Editor, question: Question, name: string, tools: HTMLElement) => HTMLElement} */
export function questionEditor(editor, question, name, tools) {
  const scope = editor.scopeOf(question);
  /** @type {(key: keyof Question) => (value: unknown) => void} */
  const set = (key) => (value) => editor.edit(() => Object.assign(question, { [key]: value || undefined }));
  /** @type {(key: keyof Question, attributes?: import("../../form/dom.js").Attributes) => HTMLElement} */
  const text = (key, attributes) =>
    labelled(t(key), textInput(question[key], set(key), { id: `${scope}-${key}`, ...attributes }));

  const label = textInput(question.label, (text) => editor.edit(() => Object.assign(question, { label: text })), {
    id: `${scope}-label`,
  });
  const type = menu(
    Object.keys(views).map((type) => [type, t(`type_${type}`)]),
    question.type,
    (chosen) => {
      changeType(question, chosen);
      editor.redraw(`${scope}-type`);
    },
  );
  function dropDefault() {
    question.default = undefined;
    editor.redraw(`${scope}-description`);
  }

  // Filled only when unfolded: each one lists every earlier question.
  const more = el("details", { open: unfolded.has(question) }, el("summary", {}, t("more")));
  function syncMore() {
    more.querySelector("div")?.remove();
    if (!more.open) return void unfolded.delete(question);
    unfolded.add(question);
    const limit = { type: viewOf(question).picker };
    const settings = el(
      "div",
      { class: "stack" },
      text("description", { rows: 2 }),
      takes(question, "placeholder") && text("placeholder"),
      takes(question, "max") &&
        el("div", { class: "pair" }, takes(question, "min") && text("min", limit), text("max", limit)),
      takes(question, "minLabel") && el("div", { class: "pair" }, text("minLabel"), text("maxLabel")),
      takes(question, "integer") && tickBox(t("integer"), question.integer, set("integer")),
      question.default !== undefined &&
        button(t("dropDefault", { answer: readable(locale, question, { value: question.default }) }), dropDefault),
      ...conditionEditor(editor, question),
    );
    more.append(settings);
  }
  syncMore();
  // Its condition names other questions and their options, which may be what was edited.
  editor.followers.push(() => more.open && !more.matches(":focus-within") && syncMore());
  more.ontoggle = () => more.open === unfolded.has(question) || syncMore();

  return el(
    "div",
    { class: "panel stack", role: "group", "aria-label": name },
    el("div", { class: "row spread" }, el("h2", {}, name), tools),
    labelled(t("label"), label),
    labelled(t("type"), Object.assign(type, { id: `${scope}-type` })),
    takes(question, "options") && optionsEditor(editor, question),
    el(
      "div",
      { class: "row" },
      !startsSection(question) && tickBox(t("isRequired"), question.required, set("required")),
      takes(question, "other") && tickBox(t("allowOther"), question.other, set("other")),
    ),
    more,
  );
}
