/** @import { Input, Question } from "../../format/model.js" */
/** @import { CardContext, CardState, Control, ControlContext } from "../model.js" */

import { initialInput } from "../../format/answers/inputs.js";
import { rulesOf } from "../../format/types/index.js";
import { keepFromRestoration } from "../dom.js";
import { ownLabel } from "../i18n/labels.js";
import { enterUndoably, restoreValues } from "../state/actions.js";
import { firstInputOf } from "./frame.js";
import { createRemark } from "./remark.js";

/**
 * Keeps a question's inputs in step with the store.
 * @param {Question} question
 * @param {CardContext["store"]} store
 * @param {(onEdit: ControlContext["onEdit"]) => Control} makeControl
 */
export function bindControl(question, store, makeControl) {
  const untouched = initialInput(question);
  /**
   * What the inputs hold.
   * @type {Input | undefined}
   */
  let held;
  /** @param {Input} input */
  function report(input) {
    held = input;
    keepFromRestoration(control.element.getElementsByTagName("input"));
    store.enter(question.id, input);
  }
  const readControl = () => report({ ...control.read(), note: held?.note });
  const control = makeControl((edit) =>
    edit ? enterUndoably(store, question.id, control.read(), edit.undoable) : readControl(),
  );
  control.element.addEventListener("input", readControl);
  // Tapping the suggested radio button changes no input, but it is agreement.
  control.element.addEventListener("click", ({ target }) => {
    if (held?.defaulted && /** @type {Element} */ (target).matches("[type=radio]")) readControl();
  });

  const focus = () => (firstInputOf(control.element) ?? control.element).focus({ preventScroll: true });

  /**
   * Enters a value for a button such as Reset, and keeps the note. The button then goes idle, so the focus moves on.
   * @param {Input} input
   */
  function replace(input) {
    store.enter(question.id, { ...input, note: held?.note });
    focus();
  }
  return {
    control,
    replace,
    /**
     * Brings back the prefill or the suggestion.
     * @param {string} name of the question, for the Undo bar
     */
    restore(name) {
      restoreValues(store, new Map([[question.id, untouched]]), name, question.origin?.entry);
      focus();
    },
    /** Empties the question. */
    reset: () => replace({ value: rulesOf(question).empty }),
    /** @param {string} note */
    setNote: (note) => report({ ...(held ?? untouched), note }),
    /**
     * Gives the input that is now on show.
     * @param {CardState} state
     */
    show({ entered = untouched }) {
      if (entered !== held) {
        held = entered;
        control.write(entered);
        keepFromRestoration(control.element.querySelectorAll("input"));
      }
      return entered;
    },
  };
}

/**
 * Keeps a question's inputs and its note in step with the store.
 * @param {Question} question
 * @param {CardContext} context
 * @param {object} views
 * @param {(onEdit: ControlContext["onEdit"]) => Control} views.makeControl
 * @param {(open: () => void) => HTMLElement} views.makeNoteButton
 * @param {HTMLElement} [views.notePlace] where the note's box goes, if not after its button
 */
export function bindInput(question, { locale, store }, { makeControl, makeNoteButton, notePlace }) {
  const binding = bindControl(question, store, makeControl);
  const note = createRemark({
    makeButton: makeNoteButton,
    place: notePlace,
    name: `${ownLabel(locale, question)}: ${locale.t("note")}`,
    caption: locale.t("note"),
    onEdit: binding.setNote,
  });
  note.element.hidden = !store.takesRemarks;
  return {
    ...binding,
    noteButton: note.element,
    /** @param {CardState} state */
    show(state) {
      const entered = binding.show(state);
      note.write(entered.note);
      return entered;
    },
  };
}
