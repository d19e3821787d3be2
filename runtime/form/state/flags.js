// Which questions show their faults. A fault first shows when the person goes on, not as they type.
/** @import { Question, QuestionState } from "../../format/model.js" */
/** @import { State } from "../model.js" */
import { isOpen } from "../../format/answers/inputs.js";

/** @param {QuestionState[]} questionStates */
const openIds = (questionStates) => questionStates.filter(isOpen).map(({ question }) => question.id);

/** @param {Question} question */
const repeatAround = ({ origin }) => origin?.entry && origin.group;

/**
 * The questions whose data came with a fault: a faulty prefill, or a required cell that a prefilled entry leaves empty.
 * These show their faults from the start.
 * @param {QuestionState[]} untouched
 */
export function faultyAsSent(untouched) {
  /** @param {QuestionState} one */
  const cameFaulty = (one) =>
    one.input.prefilled ? one.fault : one.question.origin?.isInPrefilledEntry && isOpen(one);
  return new Set(untouched.filter(cameFaulty).map(({ question }) => question.id));
}

/**
 * Flags every question that keeps the form from being finished.
 * @type {(flagged: State["flagged"], questionStates: QuestionState[]) => State["flagged"]}
 */
export const withOpenFlagged = (flagged, questionStates) => new Set([...flagged, ...openIds(questionStates)]);

/**
 * For when entries may have been renumbered. A flag names its question by an id that holds the entry's number, so
 * each repeat that was showing faults gets its flags anew. Gives `flagged` itself if no repeat was.
 * @type {(flagged: State["flagged"], questionStates: QuestionState[]) => State["flagged"]}
 */
export function withEntriesReflagged(flagged, questionStates) {
  const questions = questionStates.map(({ question }) => question);
  const repeats = new Set(questions.filter(({ id }) => flagged.has(id)).flatMap((one) => repeatAround(one) || []));
  if (!repeats.size) return flagged;
  const inRepeats = questionStates.filter(({ question }) => repeats.has(repeatAround(question) || question));
  const outdated = new Set(inRepeats.map(({ question }) => question.id));
  return new Set([...[...flagged].filter((id) => !outdated.has(id)), ...openIds(inRepeats)]);
}
