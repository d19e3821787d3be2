/** @import { Question } from "../../format/model.js" */
/** @import { Work } from "./work.js" */

import { button, el, fill } from "../../form/dom.js";
import { labelled, textInput } from "../served/fields.js";
import { t } from "../served/shell.js";
import { releaseLists } from "./ordered-list.js";
import { questionList } from "./question-editor.js";
import { innerQuestions } from "./work.js";

/**
 * @typedef {object} Editor
 * @property {Work} work
 * @property {HTMLElement} element
 * @property {(change: () => void) => void} edit for a change that leaves the inputs as they are
 * @property {(focus?: string, notice?: { text: string, undo(): void }) => void} redraw after any other change
 * @property {(() => void)[]} followers called after each `edit`, until the next redraw
 * @property {(question: Question) => string} scopeOf starts the DOM ids of a question's inputs
 */

/**
 * @param {Work} work changed in place
 * @param {() => void} onChange
 */
export function createEditor(work, onChange) {
  const inputs = el("div", { class: "stack wide" });
  const undoBar = el("div", { class: "alert row pinned", role: "status" });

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

  /** @type {Editor} */
  const editor = {
    work,
    followers: [],
    element: el("div", { class: "stack wide" }, inputs, undoBar),
    scopeOf(question) {
      const place = work.questions.findIndex((outer) => outer === question || innerQuestions(outer).includes(question));
      const inside = innerQuestions(work.questions[place]).indexOf(question);
      return inside < 0 ? `e${place}` : `e${place}q${inside}`;
    },
    edit(change) {
      change();
      for (const follow of editor.followers) follow();
      onChange();
    },
    redraw(focus = "", notice) {
      draw();
      function undo() {
        notice?.undo();
        editor.redraw(focus);
      }
      fill(undoBar, notice?.text, notice && button(t("undo"), undo));
      document.getElementById(focus)?.focus();
      onChange();
    },
  };
  draw();
  return editor;
}
