/** @import { Input, Question } from "../../format/model.js" */
/** @import { CardContext, CardState, Control } from "../model.js" */
import { initialInput } from "../../format/answers/inputs.js";
import { rulesOf } from "../../format/types/index.js";
import { firstInputOf } from "./frame.js";
import { createRemark } from "./remark.js";

/**
 * Keeps a question's inputs and note in step with its entry.
 * @param {Question} question
 * @param {CardContext} context
 * @param {object} parts
 * @param {(onEdit: () => void) => Control} parts.makeControl
 * @param {(open: () => void) => HTMLElement} parts.makeNoteButton
 * @param {HTMLElement} [parts.notePlace] where the note's box goes, if not after its button
 */
export function bindEntry(question, { locale: { t }, store }, { makeControl, makeNoteButton, notePlace }) {
  const untouched = initialInput(question);
  /**
   * What the inputs hold.
   * @type {Input | undefined}
   */
  let held;
  /** @param {Input} input */
  function report(input) {
    held = input;
    store.enter(question.id, input);
  }
  const readControl = () => report({ ...control.read(), note: held?.note });
  const control = makeControl(readControl);
  control.element.addEventListener("input", readControl);
  // Tapping the suggested radio button changes no input, but it is agreement.
  control.element.addEventListener("click", ({ target }) => {
    if (held?.defaulted && /** @type {Element} */ (target).matches("[type=radio]")) readControl();
  });
  const note = createRemark({
    makeButton: makeNoteButton,
    place: notePlace,
    name: `${question.origin?.written.label ?? question.label}: ${t("note")}`,
    caption: t("note"),
    onEdit: (text) => report({ ...(held ?? untouched), note: text }),
  });

  /**
   * For a button that then goes idle, so the focus moves to the inputs.
   * @param {Input} input
   */
  function replace(input) {
    store.enter(question.id, { ...input, note: held?.note });
    (firstInputOf(control.element) ?? control.element).focus({ preventScroll: true });
  }
  return {
    control,
    noteButton: note.element,
    replace,
    reset: () => replace({ value: rulesOf(question).empty }),
    /**
     * Gives the entry that is now on show.
     * @param {CardState} state
     */
    show({ entered = untouched }) {
      if (entered !== held) {
        held = entered;
        control.write(entered);
        note.write(entered.note);
      }
      return entered;
    },
  };
}
