/** @import { WorkQuestion, WorkRow } from "./model.js" */
/** @import { Editor } from "./editor.js" */

import { views } from "../../form/controls/index.js";
import { button, el } from "../../form/dom.js";
import { TYPES } from "../../format/table.js";
import { isOrdinary, takes } from "../../format/types/index.js";
import { labelled, menu, textInput, tickBox } from "../shared/fields.js";
import { t } from "../shared/shell.js";
import { boundsEditor } from "./bounds-editor.js";
import { conditionEditor } from "./condition-editor.js";
import { exclusiveEditor, optionsEditor, rowsEditor } from "./item-editors.js";
import { orderedList } from "./ordered-list.js";
import { isPrefilled, removePrefill } from "./prefills.js";
import { labelOfValue } from "./value-label.js";
import { answersTo, changeType, innerQuestions, newQuestion, optionNamed, rowsOf, setMultiple } from "./work.js";

/** Every type of the format, in the order of their views. */
const OFFERED_TYPES = [...new Set([...Object.keys(views), ...Object.keys(TYPES)])];

/** The questions whose further settings are unfolded; they stay so when the list is drawn again. */
const unfolded = new WeakSet();

/**
 * The form's questions, or a repeat's.
 * @type {(editor: Editor, questions: WorkQuestion[], scope: string) => HTMLElement}
 */
export function questionList(editor, questions, scope) {
  const isInner = questions !== editor.work.questions;
  const add = button(t(isInner ? "addInner" : "addQuestion"), () => {
    const question = newQuestion();
    questions.push(question);
    editor.redraw(`${editor.scopeOf(question)}-label`);
  });
  const rows = {
    kind: isInner ? "inner" : "question",
    render: questionEditor.bind(null, editor),
    onChange: editor.redraw,
  };
  return el(
    "div",
    { class: "stack wide" },
    orderedList(questions, rows, scope),
    el("div", {}, Object.assign(add, { id: `${scope}-add` })),
  );
}

/** @type {(editor: Editor, question: WorkQuestion, name: string, tools: HTMLElement) => HTMLElement} */
function questionEditor(editor, question, name, tools) {
  const scope = editor.scopeOf(question);
  const isInner = !editor.work.questions.includes(question);
  /** @type {(key: keyof WorkQuestion) => (value: unknown) => void} */
  const set = (key) => (value) => editor.edit(() => Object.assign(question, { [key]: value || undefined }));
  /** @type {(key: keyof WorkQuestion, attributes?: import("../../form/dom.js").Attributes) => HTMLElement} */
  const text = (key, attributes) =>
    labelled(t(key), textInput(question[key], set(key), { id: `${scope}-${key}`, ...attributes }));

  const losesAnswers = answersTo(editor.work, question)?.types.includes(question.type) === false;

  const label = textInput(question.label, (text) => editor.edit(() => Object.assign(question, { label: text })), {
    id: `${scope}-label`,
  });
  const type = menu(
    OFFERED_TYPES.filter((type) => !isInner || isOrdinary({ type })).map((type) => [type, t(`type_${type}`)]),
    question.type,
    (chosen) => {
      changeType(question, chosen);
      editor.redraw(`${scope}-type`);
    },
  );
  /** @param {WorkQuestion | WorkRow} owner */
  function dropDefaultButton(owner) {
    const values = [owner.default ?? []].flat().filter((one) => typeof one !== "object" || optionNamed(question, one));
    if (!values.length) return undefined;
    const labels = values.map((value) => labelOfValue(question, value));
    const answer = (owner === question ? labels : [owner.label, ...labels]).join(", ");
    return button(t("dropDefault", { answer }), () => {
      owner.default = undefined;
      editor.redraw(`${scope}-description`);
    });
  }

  const dropPrefill = () =>
    editor.redraw(`${scope}-description`, { text: t("droppedPrefill"), undo: removePrefill(question) });

  // Filled only when unfolded: each one lists every earlier question.
  const more = el("details", { open: unfolded.has(question) }, el("summary", {}, t("more")));
  function syncMore() {
    more.querySelector("div")?.remove();
    if (!more.open) return void unfolded.delete(question);
    unfolded.add(question);
    const settings = el(
      "div",
      { class: "stack" },
      text("description", { rows: 2 }),
      takes(question, "placeholder") && text("placeholder"),
      takes(question, "max") && boundsEditor(editor, question),
      takes(question, "minLabel") && el("div", { class: "pair" }, text("minLabel"), text("maxLabel")),
      takes(question, "integer") && tickBox(t("integer"), question.integer, set("integer")),
      takes(question, "unit") && text("unit", { maxlength: 20 }),
      exclusiveEditor(editor, question),
      ...[question, ...rowsOf(question)].map(dropDefaultButton),
      isPrefilled(question) && button(t("dropPrefill"), dropPrefill),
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
    el("div", { class: "row spread" }, el(isInner ? "h3" : "h2", {}, name), tools),
    labelled(t("label"), label),
    labelled(t("type"), Object.assign(type, { id: `${scope}-type` })),
    losesAnswers && el("p", { class: "alert" }, t("typeChanged")),
    takes(question, "content") && text("content", { rows: 8 }),
    takes(question, "options") && optionsEditor(editor, question),
    takes(question, "rows") && rowsEditor(editor, question),
    takes(question, "questions") && questionList(editor, innerQuestions(question), `${scope}-list`),
    el(
      "div",
      { class: "row" },
      takes(question, "required") && tickBox(t("isRequired"), question.required, set("required")),
      takes(question, "other") && tickBox(t("allowOther"), question.other, set("other")),
      takes(question, "accept") &&
        tickBox(t("onlyPicturesSetting"), !!question.accept, (ticked) => set("accept")(ticked && "image")),
      takes(question, "multiple") &&
        tickBox(t("multiple"), question.multiple, (ticked) => editor.edit(() => setMultiple(question, ticked))),
    ),
    more,
  );
}
