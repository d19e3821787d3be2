// Which of a repeat's entries count.
/** @import { Question, QuestionState } from "../model.js" */
import { isAnswered, rulesOf } from "../types/index.js";
import { nameInEntry, prefilledEntries } from "./entries.js";
import { sumFault } from "./sums.js";

/**
 * Whether the question shows anything, a suggestion included.
 * @param {QuestionState} questionState
 */
function showsSomething({ question, input, shown }) {
  const { value, other, note, unfinished, attach } = input;
  return shown && !!(isAnswered(question, { value, attach }) || unfinished || other?.trim() || note?.trim());
}

/**
 * Whether the person has acted on a repeat's count, or on a question in one of its entries.
 * @param {QuestionState} questionState
 */
const isTouched = (questionState) =>
  questionState.input.defaulted ? !!questionState.input.note?.trim() : showsSomething(questionState);

/**
 * For each repeat, the numbers of the added entries that count: those that show anything. A repeat whose count is marked
 * as `defaulted` shows only the entries that it started with. None of those counts until the person touches one.
 * @param {QuestionState[]} questionStates
 */
function addedEntries(questionStates) {
  /** @type {Map<Question, number[]>} */
  const added = new Map();
  /** @type {Set<Question>} */
  const touched = new Set();
  for (const questionState of questionStates) {
    const { question } = questionState;
    const { origin } = question;
    const group = origin?.group ?? question;
    if (!touched.has(group) && isTouched(questionState)) touched.add(group);
    if (!origin?.entry || origin.isInPrefilledEntry || !showsSomething(questionState)) continue;
    const entries = added.get(origin.group) ?? [];
    if (entries.at(-1) !== origin.entry) added.set(origin.group, [...entries, origin.entry]);
  }
  return new Map([...added].filter(([repeat]) => touched.has(repeat)));
}

/**
 * Whether `closeUpEntries` must run again after a question's input has changed. It need not for most corrections to a
 * table's cell.
 * @type {(now: QuestionState, before: QuestionState) => boolean}
 */
export function affectsEntries(now, before) {
  const { origin, questions, mustSum } = now.question;
  if (!origin?.entry) return !!questions;
  if (!origin.isInPrefilledEntry || before.skipped || mustSum !== undefined) return true;
  return isTouched(now) !== isTouched(before);
}

/**
 * Skips the entries that do not count, and gives each repeat the count of the others as its value. Prefilled entries
 * keep their numbers, and added ones are numbered on from the last of those.
 * @param {QuestionState[]} questionStates
 * @returns {QuestionState[]}
 */
export function closeUpEntries(questionStates) {
  const added = addedEntries(questionStates);
  /** @type {QuestionState | undefined} the latest repeat, which its entries follow */
  let repeat;
  const numbered = questionStates.map((questionState) => {
    const { origin } = questionState.question;
    if (!origin) repeat = questionState;
    if (!origin?.entry) return questionState;
    const place = added.get(origin.group)?.indexOf(origin.entry) ?? -1;
    const counts = origin.isInPrefilledEntry
      ? repeat?.shown && !repeat.input.removed?.includes(origin.entry)
      : place >= 0;
    if (!counts) return /** @type {QuestionState} */ ({ ...questionState, fault: undefined, skipped: true });
    if (origin.isInPrefilledEntry) return questionState;
    const number = prefilledEntries(origin.group).length + place + 1;
    return { ...questionState, givenAs: nameInEntry(origin.group, number, origin.written) };
  });
  return numbered.map((questionState) => {
    const { question, input } = questionState;
    if (!question.questions) return questionState;
    const kept = prefilledEntries(question).length - (input.removed?.length ?? 0);
    const value = `${kept + (added.get(question)?.length ?? 0)}`;
    const fault = rulesOf(question).check(question, value) ?? sumFault(question, numbered);
    return { ...questionState, input: { ...input, value, defaulted: undefined }, fault };
  });
}
