// Which of a repeat's entries count.
/** @import { Question, QuestionState } from "../model.js" */
import { isAnswered, rulesOf } from "../types/index.js";
import { nameInEntry } from "../types/repeat.js";

/** @param {QuestionState} questionState */
function saysSomething({ question, input, shown }) {
  const { value, other, note, defaulted, unfinished } = input;
  const hasOwnValue = !defaulted && isAnswered(question, { value });
  return shown && !!(hasOwnValue || unfinished || other?.trim() || note?.trim());
}

/**
 * Skips the entries that say nothing, numbers the others from 1, and gives each repeat their count as its value.
 * @param {QuestionState[]} questionStates
 * @returns {QuestionState[]}
 */
export function closeUpEntries(questionStates) {
  /** @type {Map<Question, number[]>} */
  const counted = new Map();
  for (const questionState of questionStates) {
    const { origin } = questionState.question;
    if (!origin?.entry || !saysSomething(questionState)) continue;
    const inputs = counted.get(origin.group) ?? [];
    if (inputs.at(-1) !== origin.entry) counted.set(origin.group, [...inputs, origin.entry]);
  }
  return questionStates.map((questionState) => {
    const { question, input } = questionState;
    const { countsEntries, check } = rulesOf(question);
    if (countsEntries) {
      const value = `${counted.get(question)?.length ?? 0}`;
      return { ...questionState, input: { ...input, value }, fault: check(question, value) };
    }
    const { origin } = question;
    if (!origin?.entry) return questionState;
    const number = 1 + (counted.get(origin.group)?.indexOf(origin.entry) ?? -1);
    if (!number) return { ...questionState, fault: undefined, skipped: true };
    return { ...questionState, givenAs: nameInEntry(origin.group, number, origin.written) };
  });
}
