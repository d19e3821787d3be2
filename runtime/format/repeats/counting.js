// Which of a repeat's entries count.
/** @import { Question, QuestionState } from "../model.js" */
import { isAnswered, rulesOf } from "../types/index.js";
import { nameInEntry } from "./entries.js";

/**
 * Whether the question shows anything, a suggestion included.
 * @param {QuestionState} questionState
 */
function showsSomething({ question, input, shown }) {
  const { value, other, note, unfinished } = input;
  return shown && !!(isAnswered(question, { value }) || unfinished || other?.trim() || note?.trim());
}

/**
 * Whether the person has acted on a repeat's count, or on a question in one of its entries.
 * @param {QuestionState} questionState
 */
const isTouched = (questionState) =>
  questionState.input.defaulted ? !!questionState.input.note?.trim() : showsSomething(questionState);

/**
 * For each repeat, the numbers of the entries that count: those that show anything. A repeat whose count is marked as
 * `defaulted` shows only the entries that it started with. None of those counts until the person touches one.
 * @param {QuestionState[]} questionStates
 */
function countedEntries(questionStates) {
  /** @type {Map<Question, number[]>} */
  const counted = new Map();
  /** @type {Set<Question>} */
  const touched = new Set();
  for (const questionState of questionStates) {
    const { question } = questionState;
    const { origin } = question;
    if (isTouched(questionState)) touched.add(origin?.group ?? question);
    if (!origin?.entry || !showsSomething(questionState)) continue;
    const entries = counted.get(origin.group) ?? [];
    if (entries.at(-1) !== origin.entry) counted.set(origin.group, [...entries, origin.entry]);
  }
  return new Map([...counted].filter(([repeat]) => touched.has(repeat)));
}

/**
 * Skips the entries that do not count, numbers the others from 1, and gives each repeat their count as its value.
 * @param {QuestionState[]} questionStates
 * @returns {QuestionState[]}
 */
export function closeUpEntries(questionStates) {
  const counted = countedEntries(questionStates);
  return questionStates.map((questionState) => {
    const { question, input } = questionState;
    const { countsEntries, check } = rulesOf(question);
    if (countsEntries) {
      const value = `${counted.get(question)?.length ?? 0}`;
      return { ...questionState, input: { ...input, value, defaulted: undefined }, fault: check(question, value) };
    }
    const { origin } = question;
    if (!origin?.entry) return questionState;
    const number = 1 + (counted.get(origin.group)?.indexOf(origin.entry) ?? -1);
    if (!number) return { ...questionState, fault: undefined, skipped: true };
    return { ...questionState, givenAs: nameInEntry(origin.group, number, origin.written) };
  });
}
