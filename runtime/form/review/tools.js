// The buttons and text boxes that open under a passage.
/** @import { Marks } from "../../format/review/marks.js" */
/** @import { Locale } from "../model.js" */
/** @import { PassageView } from "./passage.js" */
import { takesOnlyComments } from "../../format/review/marks.js";
import { growingBox } from "../controls/text-box.js";
import { button, el, fieldGroup, fill } from "../dom.js";
import { iconButton } from "../icons.js";
import { boxTextOf, isCode } from "./source-text.js";

/** In characters. A text box can take many seconds to lay out a longer passage, so that is only commented on or struck. */
const LONGEST_REWORDED = 30_000;

/**
 * What is typed counts at once, so there is nothing to save.
 * @param {Locale} locale
 * @param {PassageView} view
 * @param {Marks} marks
 * @param {(message?: string) => void} finish closes the tools. With a message's key, they have changed a mark.
 */
export function createTools({ t, direction }, { passage, source }, marks, finish) {
  const element = fieldGroup("passage-tools");
  element.dir = direction;
  const struckBy = marks.strikeFinder()(passage);
  const { comment = "", wording } = marks.of(passage);

  /** @type {(label: string, change: () => void, message: string, className?: string) => HTMLElement} */
  const action = (label, change, message, className) =>
    button(
      t(label),
      () => {
        change();
        finish(message);
      },
      className,
    );

  /**
   * @param {object} editor
   * @param {string} editor.label
   * @param {string} editor.text
   * @param {(text: string) => void} editor.onInput
   * @param {HTMLElement} editor.undo
   * @param {boolean} [editor.holdsCode]
   */
  function openEditor({ label, text, onInput, undo, holdsCode }) {
    const forCode = { class: "code", dir: "ltr", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
    const box = growingBox({ rows: 2, "aria-label": label, ...(holdsCode && forCode) });
    box.write(text);
    box.element.addEventListener("input", () => onInput(box.field().value));
    fill(
      element,
      el("label", { class: "hint" }, label, box.element),
      el(
        "div",
        { class: "row" },
        button(t("doneMarking"), () => finish()),
        undo,
      ),
    );
    box.field().focus();
    element.scrollIntoView({ block: "nearest" });
  }

  function editComment() {
    openEditor({
      label: t("comment"),
      text: comment,
      onInput: (text) => marks.comment(passage, text),
      undo: action("deleteComment", () => marks.comment(passage, ""), "deletedComment", "btn quiet"),
    });
    element.parentElement?.classList.add("commenting");
  }

  function editWording() {
    const { toBox, fromBox } = boxTextOf(passage, source);
    openEditor({
      label: t("newWording"),
      text: toBox(wording || source),
      onInput: (text) => marks.reword(passage, fromBox(text)),
      undo: action("restorePassage", () => marks.reword(passage, source), "restoredPassage", "btn quiet"),
      holdsCode: isCode(passage) || passage.kind === "table",
    });
  }

  const canChange = !struckBy && !takesOnlyComments(passage);
  fill(
    element,
    el(
      "div",
      { class: "row" },
      button(t("commentOn"), editComment),
      canChange && source.length <= LONGEST_REWORDED && button(t("reword"), editWording),
      canChange && action("strike", () => marks.strike(passage), "struck"),
      (struckBy || wording !== undefined) &&
        action("restorePassage", () => marks.restore(struckBy ?? passage), "restoredPassage"),
      iconButton("close", t("doneMarking"), () => finish()),
    ),
  );
  return { element, editComment };
}
