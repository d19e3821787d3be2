/** @import { Undoable } from "./undo-bar.js" */
/** @import { Work, WorkQuestion } from "./model.js" */

import { el, fill } from "../../form/dom.js";
import { labelled, textInput } from "../shared/fields.js";
import { t } from "../shared/shell.js";
import { releaseLists } from "./ordered-list.js";
import { questionList } from "./question-editor.js";
import { createUndoBar } from "./undo-bar.js";
import { innerQuestions } from "./work.js";

/**
 * @typedef {object} Editor
 * @property {Work} work
 * @property {HTMLElement} element
 * @property {(change: () => void) => void} edit for a change that leaves the inputs as they are
 * @property {(focus: string, undoable?: Undoable) => void} redraw after any other change
 * @property {(parts: Partial<Work>, text: string) => void} replace
 * @property {(...content: Node[]) => HTMLElement} remark tells of the work as a whole, until that is replaced
 * @property {(() => void)[]} followers called after each `edit`, until the next redraw
 * @property {(question: WorkQuestion) => string} scopeOf starts the DOM ids of a question's inputs
 */

/**
 * @param {Work} work changed in place
 * @param {() => void} onChange
 */
export function createEditor(work, onChange) {
  const inputs = el("div", { class: "stack wide" });
  const remarks = el("div", { class: "alert stack", tabindex: -1 });
  const undoBar = createUndoBar();

  /** @type {(key: "title" | "description" | "adminEmail", attributes?: import("../../form/dom.js").Attributes) => HTMLElement} */
  const text = (key, attributes) =>
    labelled(
      t(key),
      textInput(work[key], (value) => editor.edit(() => Object.assign(work, { [key]: value })), {
        id: key,
        ...attributes,
      }),
    );

  function draw() {
    releaseLists();
    editor.followers = [];
    fill(
      inputs,
      el(
        "div",
        { class: "panel stack" },
        text("title"),
        text("description", { rows: 2 }),
        text("adminEmail", { inputmode: "email", autocomplete: "email", "aria-describedby": "emailHint" }),
        el("p", { class: "hint", id: "emailHint" }, t("adminEmailHint")),
      ),
      questionList(editor, work.questions, "list"),
    );
  }

  /** @param {string} focus */
  function show(focus) {
    draw();
    document.getElementById(focus)?.focus();
    onChange();
  }

  /** @type {Editor} */
  const editor = {
    work,
    followers: [],
    element: el("div", { class: "stack wide" }, remarks, inputs, undoBar.element),
    scopeOf(question) {
      const place = work.questions.findIndex((outer) => outer === question || innerQuestions(outer).includes(question));
      const inside = innerQuestions(work.questions[place]).indexOf(question);
      return inside < 0 ? `e${place}` : `e${place}q${inside}`;
    },
    edit(change) {
      change();
      undoBar.moveOn();
      for (const follow of editor.followers) follow();
      onChange();
    },
    redraw(focus, undoable) {
      if (!undoable) undoBar.moveOn();
      else {
        const undo = () => {
          undoable.undo();
          show(focus);
        };
        undoBar.add({ ...undoable, undo });
      }
      show(focus);
    },
    replace(parts, text) {
      const before = Object.fromEntries(Object.keys(parts).map((key) => [key, work[/** @type {keyof Work} */ (key)]]));
      /** @param {object} these */
      function take(these) {
        Object.assign(work, these);
        fill(remarks);
      }
      take(parts);
      editor.redraw("title", { text, undo: () => take(before), replacesAll: true });
    },
    remark: (...content) => fill(remarks, ...content),
  };
  draw();
  return editor;
}
