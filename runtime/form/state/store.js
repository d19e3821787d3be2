// The one state of a form. The screen, the draft and the output are all derived from it.
// actions.js, phases.js and ../draft/actions.js hold all changes but the entering of one answer.
/** @import { Form, Input } from "../../format/model.js" */
/** @import { Contents, DraftStorage, Host, Phase, State } from "../model.js" */
import { inputChecker } from "../../format/answers/inputs.js";
import { expand } from "../../format/expansion.js";
import { openDraft } from "../draft/draft.js";
import { succeeds } from "../draft/versions.js";
import { BLANK, untouchedInput } from "./contents.js";
import { putInput } from "./edits.js";
import { faultyAsSent, withOpenFlagged } from "./flags.js";

/** @type {Phase} */
export const FILLING = { name: "filling" };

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
export function holding({ declining, ...rest }, phase) {
  if (declining === isDeclining(phase)) return { ...rest, phase };
  return { ...rest, phase: declining ? { name: "declining" } : FILLING };
}

/** @param {DraftStorage} storage */
function isEmpty(storage) {
  /** @type {string | null} */
  let text = "";
  return succeeds(() => (text = storage.read())) && text === null;
}

/**
 * @param {Form} written
 * @param {Host} host
 */
export function createStore(written, { locale, storage, sent, carried }) {
  const form = expand(written);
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

  const draft = storage && !sent && !isEmpty(storage) ? openDraft(written, storage) : undefined;
  const loaded = draft?.load();
  const restored = carried ?? loaded?.contents;
  /** @type {State} */
  let state = {
    ...(restored ? holding(restored, FILLING) : { ...BLANK, phase: FILLING }),
    ...(sent && { phase: { name: "sent", answers: sent } }),
    questionStates: restored?.inputs.size ? questionStatesOf(restored.inputs) : untouchedStates,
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
    if (state.phase.name === "sent") store.draft?.removeAsSent();
    else store.draft?.save(contentsOf(state));
    state.isSaved = store.draft?.isSaved() ?? true;
    for (const listener of listeners) listener(state, before);
  }

  /**
   * Commits the person's work. It ends the earlier Undo, unless `change` brings one of its own.
   * @param {Partial<State>} change
   */
  function edit(change) {
    if (!isLocked(state.phase)) commit({ undo: undefined, ...change });
  }

  const store = {
    written,
    /** Expanded. */
    form,
    /** Where a question stands in that form. */
    indexOf,
    /** Whether anyone will read notes and a comment. */
    takesRemarks: form.output !== "values",
    faultyAsSent: faultyAsSent(untouchedStates),
    /** With nothing to restore, `keepDraft` opens it, so that a form can be painted before that code has arrived. */
    draft,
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
    questionStatesOf,
    commit,
    edit,
    /** @type {(id: string, input: Input) => void} */
    enter: (id, input) => edit({ inputs: putInput(new Map(state.inputs), id, input) }),
  };
  return store;
}

/** @typedef {ReturnType<typeof createStore>} Store */
