// The one state of a form. The screen, the draft and the output are all derived from it.
/** @import { Answers, Input, Form, Question } from "../../format/model.js" */
/** @import { Contents, EditNotice, Host, Phase, Refusal, RestartUndo, State } from "../model.js" */
import { buildAnswers } from "../../format/answers/index.js";
import { inputChecker, isOpen } from "../../format/answers/inputs.js";
import { expand } from "../../format/expansion.js";
import { entryLabel } from "../../format/repeats/entries.js";
import { openDraft } from "../draft/draft.js";
import { BLANK, untouchedInput } from "./contents.js";
import {
  asWrittenByScript,
  isSameAnswer,
  openSuggestions,
  overrulesPerson,
  putInput,
  withoutEntry,
  withValues,
} from "./edits.js";
import { faultyAsSent, withEntriesReflagged, withOpenFlagged } from "./flags.js";
import { undoOfEdit, undoOfRestart } from "./undo.js";

/** @type {Phase} */
const FILLING = { name: "filling" };

/** @param {Phase} phase */
export const isDeclining = (phase) => phase.name === "declining" || ("answers" in phase && !!phase.answers.status);

/**
 * Once answers are on their way, nothing may change them.
 * @param {Phase} phase
 */
export const isLocked = (phase) => "answers" in phase;

/** @type {(state: State) => Contents} */
export const contentsOf = ({ inputs, comment, refusal, phase }) => ({
  inputs,
  comment,
  refusal,
  declining: isDeclining(phase),
});

/**
 * The fields of a state that hold `contents`. `phase` is kept, unless `contents` starts or ends declining.
 * @param {Contents} contents
 * @param {Phase} phase
 * @returns {Pick<State, "inputs" | "comment" | "refusal" | "phase">}
 */
function holding({ declining, ...rest }, phase) {
  if (declining === isDeclining(phase)) return { ...rest, phase };
  return { ...rest, phase: declining ? { name: "declining" } : FILLING };
}

/**
 * What would leave the page now, if anything.
 * @param {Form} form
 * @param {State} state
 * @returns {Answers | undefined}
 */
export function outputOf(form, { phase, questionStates, comment, refusal }) {
  if ("answers" in phase) return phase.answers;
  if (phase.name === "declining") {
    const { reason, withAnswers } = refusal;
    const remarks = [reason, comment].filter((text) => text.trim());
    return buildAnswers(form, withAnswers ? questionStates : [], { declined: true, comment: remarks.join("\n\n") });
  }
  const isReady = phase.name === "reviewing" && !questionStates.some(isOpen);
  return isReady ? buildAnswers(form, questionStates, { comment }) : undefined;
}

/**
 * @param {Form} written
 * @param {Host} host
 * @param {AbortSignal} signal
 */
export function createStore(written, { locale, storage, outlet, sent, carried }, signal) {
  const form = expand(written);
  const draft = storage && !sent ? openDraft(written, storage) : undefined;
  /** @type {((state: State, before: State) => void)[]} */
  const listeners = [];

  const untouched = form.questions.map(untouchedInput);
  const check = inputChecker(form, locale.numbers);
  const indexById = new Map(form.questions.map(({ id }, index) => [id, index]));
  const indexOf = (/** @type {string} */ id) => indexById.get(id) ?? -1;
  /** @param {State["inputs"]} inputs */
  function questionStatesOf(inputs) {
    const all = [...untouched];
    for (const [id, input] of inputs) if (indexById.has(id)) all[indexOf(id)] = input;
    return check(all);
  }
  const untouchedStates = check(untouched);

  const loaded = draft?.load();
  const restored = carried ?? loaded?.contents ?? BLANK;
  /** @type {State} */
  let state = {
    ...holding(restored, FILLING),
    ...(sent && { phase: { name: "sent", answers: sent } }),
    questionStates: restored.inputs.size ? questionStatesOf(restored.inputs) : untouchedStates,
    flagged: new Set(),
    isSaved: draft?.isSaved() ?? true,
    restoreResult: carried ? undefined : loaded?.restoreResult,
    offer: loaded?.offer,
    generation: 0,
  };

  /** @param {Partial<State>} change */
  function commit(change) {
    const before = state;
    state = { ...before, ...change };
    if (change.inputs) state.questionStates = change.questionStates ?? questionStatesOf(change.inputs);
    // A fault withdraws the output, so the person must see where it is.
    if (state.phase.name === "reviewing") state.flagged = withOpenFlagged(state.flagged, state.questionStates);
    if (state.phase.name === "sent") draft?.removeAsSent();
    else draft?.save(contentsOf(state));
    state.isSaved = draft?.isSaved() ?? true;
    for (const listener of listeners) listener(state, before);
  }

  /**
   * Commits the person's work. It ends the earlier Undo, unless `change` brings one of its own.
   * @param {Partial<State>} change
   */
  function edit(change) {
    if (!isLocked(state.phase)) commit({ undo: undefined, ...change });
  }

  /**
   * The change that puts inputs on screen which the person has not just entered there.
   * @param {State["inputs"]} wanted
   * @returns {Partial<State>}
   */
  function showing(wanted, flagged = state.flagged) {
    const inputs = asWrittenByScript(wanted, state.inputs);
    const questionStates = questionStatesOf(inputs);
    return { inputs, questionStates, flagged: withEntriesReflagged(flagged, questionStates) };
  }

  /**
   * Gives questions new values, keeps their notes, and offers Undo.
   * @type {(changes: Map<string, Input>, notice: EditNotice) => void}
   */
  function setValues(changes, notice) {
    const isChanged = form.questions.some((question) => {
      const wanted = changes.get(question.id);
      return wanted && !isSameAnswer(wanted, state.inputs.get(question.id) ?? untouchedInput(question));
    });
    // A second tap must not bring an Undo that undoes nothing.
    if (isChanged) edit({ inputs: withValues(state.inputs, changes), undo: undoOfEdit(state, notice) });
  }

  /**
   * Replaces all that the form holds, and has the views start afresh.
   * @type {(contents: Contents, more: Pick<State, "offer" | "undo">) => void}
   */
  function restart(contents, more) {
    const inputs = asWrittenByScript(contents.inputs, BLANK.inputs);
    const afresh = { flagged: new Set(), restoreResult: undefined, generation: state.generation + 1 };
    commit({ ...holding({ ...contents, inputs }, FILLING), ...afresh, ...more });
  }

  /** @type {(message: RestartUndo["message"], ...putBack: RestartUndo["putBack"]) => RestartUndo} */
  const restartUndo = (message, ...putBack) => undoOfRestart(state, contentsOf(state), message, putBack);

  function followOtherTabs() {
    if (isLocked(state.phase)) return;
    const news = draft?.pull(contentsOf(state));
    if (news === "removed") {
      draft?.forget();
      restart(BLANK, { undo: restartUndo("removedElsewhere") });
    } else if (news) edit({ ...holding(news, state.phase), ...showing(news.inputs) });
  }
  storage?.watch(followOtherTabs, signal);

  return {
    /** Expanded. */
    form,
    /** Where a question stands in that form. */
    indexOf,
    /** Whether anyone will read notes and a comment. */
    takesRemarks: form.output !== "values",
    faultyAsSent: faultyAsSent(untouchedStates),
    get state() {
      return state;
    },
    /**
     * Calls `listener` now, and after each change.
     * @param {(state: State, before: State) => void} listener
     */
    follow(listener) {
      listeners.push(listener);
      listener(state, state);
    },

    /** @type {(id: string, input: Input) => void} */
    enter: (id, input) => edit({ inputs: putInput(new Map(state.inputs), id, input) }),
    /**
     * Brings back prefills or suggestions, keeps the notes, and offers Undo.
     * @type {(changes: Map<string, Input>, name: string, entry?: number) => void}
     */
    restore(changes, name, entry) {
      const [questionId] = changes.keys();
      const undo = undoOfEdit(state, { message: "restoredEntry", values: { name }, questionId, entry });
      if (changes.size) edit({ inputs: withValues(state.inputs, changes), undo });
    },
    acceptSuggestions() {
      const accepted = openSuggestions(state.questionStates).map(
        ({ question, input }) => /** @type {const} */ ([question.id, { value: input.value, accepted: true }]),
      );
      edit({ inputs: withValues(state.inputs, new Map(accepted)) });
    },
    /**
     * For an edit that changes much of one question at once, such as ticking many options.
     * @type {(id: string, input: Input, message: EditNotice["message"]) => void}
     */
    enterUndoably(id, input, message) {
      const values = { count: [input.value].flat().length };
      setValues(new Map([[id, input]]), { message, values, questionId: id });
    },
    /** @param {Map<string, Input>} changes by the ids of a grid's rows */
    answerRows(changes) {
      const [questionId] = changes.keys();
      const message = overrulesPerson(state.inputs, changes) ? "replacedRows" : "rowsSet";
      setValues(changes, { message, values: { count: changes.size }, questionId });
    },
    /** @type {(repeat: Question, entry: number) => void} */
    removeEntry(repeat, entry) {
      const values = { name: entryLabel(repeat, entry) };
      const undo = undoOfEdit(state, { message: "removedEntry", values, questionId: repeat.id, entry });
      edit({ ...showing(withoutEntry(state.inputs, repeat, entry)), undo });
    },
    /** @param {string} comment */
    setComment: (comment) => edit({ comment }),
    /** @param {Partial<Refusal>} change */
    setRefusal: (change) => edit({ refusal: { ...state.refusal, ...change } }),

    decline: () => edit({ phase: { name: "declining" } }),
    answerInstead: () => edit({ phase: FILLING }),
    flagOpenQuestions: () => commit({ phase: FILLING, flagged: withOpenFlagged(state.flagged, state.questionStates) }),
    review: () => commit({ phase: { name: "reviewing" } }),

    /** Sends the refusal while declining, else the answers. */
    async send() {
      if (isLocked(state.phase)) return;
      const name = isDeclining(state.phase) ? "declining" : "reviewing";
      const answers = outputOf(form, { ...state, phase: { name } });
      if (!answers) return;
      commit({ phase: { name: "sending", answers } });
      const failure = await outlet?.send?.(answers);
      commit({ phase: failure ? { name, failure } : { name: "sent", answers } });
      followOtherTabs();
    },

    dismissRestoreResult: () => commit({ restoreResult: undefined }),
    /** Fills the questions that are still untouched from the draft on offer. */
    acceptOffer() {
      const { offer } = state;
      if (!offer) return;
      const undo = restartUndo("broughtBack", offer.markBroughtBack());
      restart(offer.addTo(contentsOf(state)), { offer: undefined, undo });
    },
    deleteOffered() {
      if (state.offer) commit({ offer: undefined, undo: restartUndo("deletedEarlier", state.offer.delete()) });
    },
    clear() {
      draft?.clear();
      restart(BLANK, { undo: restartUndo("cleared") });
    },
    clearAll() {
      if (draft) restart(BLANK, { offer: undefined, undo: restartUndo("clearedAll", draft.clearAll()) });
    },
    undo() {
      const { undo } = state;
      if (undo?.kind === "edit") {
        edit({ ...showing(undo.inputs, new Set([...undo.flagged, ...state.flagged])), undo: undo.earlier });
      } else if (undo) {
        for (const putBack of undo.putBack) putBack();
        restart(undo.contents, { offer: undo.offer, undo: undefined });
      }
    },
  };
}

/** @typedef {ReturnType<typeof createStore>} Store */
