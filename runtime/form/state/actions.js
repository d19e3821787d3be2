// Changes to several answers at once, and their Undo.
/** @import { Input, Question } from "../../format/model.js" */
/** @import { Contents, EditNotice, State } from "../model.js" */
/** @import { Store } from "./store.js" */
import { entryLabel } from "../../format/repeats/entries.js";
import { BLANK, untouchedInput } from "./contents.js";
import {
  asWrittenByScript,
  isSameAnswer,
  openSuggestions,
  overrulesPerson,
  withoutEntry,
  withValues,
} from "./edits.js";
import { withEntriesReflagged } from "./flags.js";
import { FILLING, holding } from "./store.js";
import { undoOfEdit } from "./undo.js";

/**
 * The change that puts inputs on screen which the person has not just entered there.
 * @param {Store} store
 * @param {State["inputs"]} wanted
 * @returns {Partial<State>}
 */
export function showing({ state, questionStatesOf }, wanted, flagged = state.flagged) {
  const inputs = asWrittenByScript(wanted, state.inputs);
  const questionStates = questionStatesOf(inputs);
  return { inputs, questionStates, flagged: withEntriesReflagged(flagged, questionStates) };
}

/**
 * Gives questions new values, keeps their notes, and offers Undo.
 * @type {(store: Store, changes: Map<string, Input>, notice: EditNotice) => void}
 */
function setValues({ form, state, edit }, changes, notice) {
  const isChanged = form.questions.some((question) => {
    const wanted = changes.get(question.id);
    return wanted && !isSameAnswer(wanted, state.inputs.get(question.id) ?? untouchedInput(question));
  });
  // A second tap must not bring an Undo that undoes nothing.
  if (isChanged) edit({ inputs: withValues(state.inputs, changes), undo: undoOfEdit(state, notice) });
}

/**
 * Replaces all that the form holds, and has the views start afresh.
 * @type {(store: Store, contents: Contents, more: Pick<State, "offer" | "undo">) => void}
 */
export function restart({ state, commit }, contents, more) {
  const inputs = asWrittenByScript(contents.inputs, BLANK.inputs);
  const afresh = { flagged: new Set(), restoreResult: undefined, generation: state.generation + 1 };
  commit({ ...holding({ ...contents, inputs }, FILLING), ...afresh, ...more });
}

/**
 * Brings back prefills or suggestions, keeps the notes, and offers Undo.
 * @type {(store: Store, changes: Map<string, Input>, name: string, entry?: number) => void}
 */
export function restoreValues({ state, edit }, changes, name, entry) {
  const [questionId] = changes.keys();
  const undo = undoOfEdit(state, { message: "restoredEntry", values: { name }, questionId, entry });
  if (changes.size) edit({ inputs: withValues(state.inputs, changes), undo });
}

/** @param {Store} store */
export function acceptSuggestions({ state, edit }) {
  const accepted = openSuggestions(state.questionStates).map(
    ({ question, input }) => /** @type {const} */ ([question.id, { value: input.value, accepted: true }]),
  );
  if (accepted.length) edit({ inputs: withValues(state.inputs, new Map(accepted)) });
}

/**
 * For an edit that changes much of one question at once, such as ticking many options.
 * @type {(store: Store, id: string, input: Input, message: EditNotice["message"]) => void}
 */
export function enterUndoably(store, id, input, message) {
  const values = { count: [input.value].flat().length };
  setValues(store, new Map([[id, input]]), { message, values, questionId: id });
}

/**
 * @param {Store} store
 * @param {Map<string, Input>} changes by the ids of a grid's rows
 */
export function answerRows(store, changes) {
  const [questionId] = changes.keys();
  const message = overrulesPerson(store.state.inputs, changes) ? "replacedRows" : "rowsSet";
  setValues(store, changes, { message, values: { count: changes.size }, questionId });
}

/** @type {(store: Store, repeat: Question, entry: number) => void} */
export function removeEntry(store, repeat, entry) {
  const { state } = store;
  const values = { name: entryLabel(repeat, entry) };
  const undo = undoOfEdit(state, { message: "removedEntry", values, questionId: repeat.id, entry });
  store.edit({ ...showing(store, withoutEntry(state.inputs, repeat, entry)), undo });
}

/** @param {Store} store */
export function undoLatest(store) {
  const { undo, flagged } = store.state;
  if (undo?.kind === "edit") {
    store.edit({ ...showing(store, undo.inputs, new Set([...undo.flagged, ...flagged])), undo: undo.earlier });
  } else if (undo) {
    for (const putBack of undo.putBack) putBack();
    restart(store, undo.contents, { offer: undo.offer, undo: undefined });
  }
}
