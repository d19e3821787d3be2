// From filling a form in to sending its answers, or a refusal.
/** @import { Answers, Form } from "../../format/model.js" */
/** @import { Outlet, Refusal, State } from "../model.js" */
/** @import { Store } from "./store.js" */
import { buildAnswers } from "../../format/answers/index.js";
import { isOpen } from "../../format/answers/inputs.js";
import { followOtherTabs } from "../draft/actions.js";
import { withOpenFlagged } from "./flags.js";
import { FILLING, isDeclining, isLocked } from "./store.js";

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

/** @param {Store} store */
export const decline = (store) => store.edit({ phase: { name: "declining" } });

/** @type {(store: Store, change: Partial<Refusal>) => void} */
export const setRefusal = (store, change) => store.edit({ refusal: { ...store.state.refusal, ...change } });

/** @param {Store} store */
export const answerInstead = (store) => store.edit({ phase: FILLING });

/** @param {Store} store */
export const flagOpenQuestions = ({ state, commit }) =>
  commit({ phase: FILLING, flagged: withOpenFlagged(state.flagged, state.questionStates) });

/** @param {Store} store */
export const review = (store) => store.commit({ phase: { name: "reviewing" } });

/**
 * Sends the refusal while declining, else the answers.
 * @type {(store: Store, outlet: Outlet) => Promise<void>}
 */
export async function send(store, outlet) {
  const { form, state, commit } = store;
  if (isLocked(state.phase)) return;
  const name = isDeclining(state.phase) ? "declining" : "reviewing";
  const answers = outputOf(form, { ...state, phase: { name } });
  if (!answers) return;
  commit({ phase: { name: "sending", answers } });
  const failure = await outlet.send?.(answers);
  commit({ phase: failure ? { name, failure } : { name: "sent", answers } });
  followOtherTabs(store);
}
