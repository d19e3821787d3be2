// The one state of a form. The screen, the draft and the output are all derived from it.
/** @import { Answers, Input, Form, Question } from "../../format/model.js" */
/** @import { Contents, Host, Phase, Refusal, State, Undo } from "../model.js" */
import { buildAnswers } from "../../format/answers/index.js";
import { checkInputs, initialInput, isOpen } from "../../format/answers/inputs.js";
import { expand } from "../../format/expansion.js";
import { entryLabel } from "../../format/types/repeat.js";
import { openDraft } from "../draft/draft.js";
import { BLANK, isBlank } from "./contents.js";
import { openSuggestions, overrulesPerson, withoutEntry, withValues } from "./edits.js";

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
 * The part of a state that holds `contents`, coming from `phase`.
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

  /** @param {State["inputs"]} inputs */
  function questionStatesOf(inputs) {
    const everyInput = form.questions.map((question) => inputs.get(question.id) ?? initialInput(question));
    return checkInputs(form, everyInput, locale.numbers);
  }

  const loaded = draft?.load();
  const restored = carried ?? loaded?.contents ?? BLANK;
  /** @type {State} */
  let state = {
    ...holding(restored, FILLING),
    ...(sent && { phase: { name: "sent", answers: sent } }),
    questionStates: questionStatesOf(restored.inputs),
    flagged: new Set(),
    isSaved: draft?.isSaved() ?? true,
    finding: carried ? undefined : loaded?.finding,
    generation: 0,
  };

  /** @param {Pick<State, "flagged" | "questionStates">} state */
  const withOpenFlagged = ({ flagged, questionStates }) =>
    new Set([...flagged, ...questionStates.filter(isOpen).map(({ question }) => question.id)]);

  /** @param {Partial<State>} change */
  function commit(change) {
    const before = state;
    state = { ...before, ...change };
    if (change.inputs) state.questionStates = questionStatesOf(change.inputs);
    // A fault withdraws the output, so the person must see where it is.
    if (state.phase.name === "reviewing") state.flagged = withOpenFlagged(state);
    if (state.phase.name === "sent") draft?.remove();
    else draft?.save(contentsOf(state));
    state.isSaved = draft?.isSaved() ?? true;
    for (const listener of listeners) listener(state, before);
  }

  /**
   * New work, which an Undo of something earlier would wipe.
   * @param {Partial<State>} change
   */
  function edit(change) {
    if (!isLocked(state.phase)) commit({ ...change, undo: undefined });
  }

  /** @type {(contents: Contents, undo?: Undo) => void} */
  function startAfresh(contents, undo) {
    const generation = state.generation + 1;
    commit({ ...holding(contents, FILLING), flagged: new Set(), finding: undefined, undo, generation });
  }

  /**
   * Clearing twice must not leave an Undo that brings back nothing.
   * @param {Undo["cause"]} cause
   * @returns {Undo}
   */
  function undoFor(cause) {
    const contents = contentsOf(state);
    return { contents, ...(isBlank(contents) && state.undo), cause, about: undefined, earlier: undefined };
  }

  /** @type {(change: Partial<State>, cause: Undo["cause"], about: Undo["about"]) => void} */
  function editWithUndo(change, cause, about) {
    const undo = { contents: contentsOf(state), cause, about, earlier: state.undo?.about && state.undo };
    if (!isLocked(state.phase)) commit({ ...change, undo });
  }

  function followOtherTabs() {
    if (isLocked(state.phase)) return;
    const news = draft?.pull(contentsOf(state));
    if (news === "removed") {
      draft?.forget();
      startAfresh(BLANK, undoFor("removedElsewhere"));
    } else if (news) edit(holding(news, state.phase));
  }
  storage?.watch(followOtherTabs, signal);

  return {
    /** Expanded. */
    form,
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
    enter: (id, input) => edit({ inputs: new Map(state.inputs).set(id, input) }),
    acceptSuggestions() {
      const accepted = openSuggestions(state.questionStates).map(
        ({ question, input }) => /** @type {const} */ ([question.id, { value: input.value, accepted: true }]),
      );
      edit({ inputs: withValues(state.inputs, new Map(accepted)) });
    },
    /** @param {Map<string, Input>} changes */
    answerRows(changes) {
      const inputs = withValues(state.inputs, changes);
      const ids = [...changes.keys()];
      // A second tap must not bring an Undo that undoes nothing.
      if (ids.every((id) => JSON.stringify(inputs.get(id)) === JSON.stringify(state.inputs.get(id)))) return;
      const cause = overrulesPerson(state.inputs, changes) ? "replacedRows" : "rowsSet";
      editWithUndo({ inputs }, cause, { id: ids[0], count: ids.length });
    },
    /** @type {(repeat: Question, number: number) => void} */
    removeEntry(repeat, number) {
      const flagged = new Set([...state.flagged].filter((id) => !id.startsWith(`${repeat.id}.`)));
      const about = { id: repeat.id, name: entryLabel(repeat, number) };
      editWithUndo({ inputs: withoutEntry(state.inputs, repeat, number), flagged }, "removedEntry", about);
    },
    /** @param {string} comment */
    setComment: (comment) => edit({ comment }),
    /** @param {Partial<Refusal>} change */
    setRefusal: (change) => edit({ refusal: { ...state.refusal, ...change } }),

    decline: () => edit({ phase: { name: "declining" } }),
    answerInstead: () => edit({ phase: FILLING }),
    flagOpenQuestions: () => commit({ phase: FILLING, flagged: withOpenFlagged(state) }),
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

    dismissFinding: () => commit({ finding: undefined }),
    clear() {
      draft?.remove();
      startAfresh(BLANK, undoFor("cleared"));
    },
    clearAll() {
      draft?.remove();
      const putBackOthers = [...(state.undo?.putBackOthers ?? []), ...(draft ? [draft.clearOthers()] : [])];
      startAfresh(BLANK, { ...undoFor("clearedAll"), putBackOthers });
    },
    undo() {
      if (!state.undo) return;
      for (const putBack of state.undo.putBackOthers ?? []) putBack();
      if (state.undo.about) commit({ inputs: state.undo.contents.inputs, undo: state.undo.earlier });
      else startAfresh(state.undo.contents);
    },
  };
}

/** @typedef {ReturnType<typeof createStore>} Store */
