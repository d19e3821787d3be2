// What a person changed in prefilled values, tables and reviews, as the answers tell it.
/** @import { Answer, Input, Question } from "../model.js" */
import { prefilledEntries } from "../repeats/entries.js";
import { isAnswered, rulesOf } from "../types/index.js";

/** @typedef {{ question: Question, answer: Answer }} Line */

/**
 * Whether it has a prefill of its own. A table's belongs to its cells.
 * @param {Question} question
 */
export const hasPrefill = (question) => question.prefill !== undefined && !rulesOf(question).countsEntries;

/**
 * Whether the person corrects it: it has a prefill, is a table, or is a review.
 * @param {Question} question
 */
export const isCorrected = ({ prefill, content }) => prefill !== undefined || content !== undefined;

/**
 * Whether an input says what the question's prefill says.
 * @type {(question: Question, input: Input) => boolean}
 */
export const equalsPrefill = ({ prefill, prefillOther }, { value, other }) =>
  other === prefillOther && (value === prefill || JSON.stringify(value) === JSON.stringify(prefill));

/**
 * The keys of an answer that compare it with what stood there before.
 * @param {Question} question shown
 * @param {Input} input in the answer's spelling
 * @returns {Pick<Answer, "unchanged" | "was" | "wasOther" | "removed" | "edits">}
 */
export function marksOf(question, input) {
  const { empty, countsEntries } = rulesOf(question);
  if (question.content !== undefined) return input.edits?.length ? { edits: input.edits } : { unchanged: true };
  if (countsEntries) return input.removed?.length ? { removed: input.removed } : {};
  if (hasPrefill(question)) {
    return equalsPrefill(question, input)
      ? { unchanged: true }
      : { was: question.prefill, wasOther: question.prefillOther };
  }
  const fillsEmptyCell = question.origin?.isInPrefilledEntry && !input.defaulted && isAnswered(question, input);
  return fillsEmptyCell ? { was: empty } : {};
}

/**
 * How many entries the person added to a table.
 * @type {(repeat: Question, answer: Pick<Answer, "value" | "removed">) => number}
 */
export const addedTo = (repeat, { value, removed = [] }) =>
  Number(value) + removed.length - prefilledEntries(repeat).length;

/** @param {Line} line */
const isTable = ({ question, answer }) => !!rulesOf(question).countsEntries && !!question.prefill && !answer.hidden;

/**
 * One for each changed value, each removed or added entry of a table, and each edit of a review.
 * @param {Line[]} lines
 */
export function countChanges(lines) {
  let count = 0;
  for (const line of lines) {
    const { was, removed = [], edits = [] } = line.answer;
    count += (was === undefined ? 0 : 1) + removed.length + edits.length;
    if (isTable(line)) count += addedTo(line.question, line.answer);
  }
  return count;
}

/**
 * Marks each table in which nothing was changed.
 * @param {Line[]} lines
 */
export function markUnchangedTables(lines) {
  for (const table of lines.filter(isTable)) {
    const cells = lines.filter(({ question }) => question.origin?.group === table.question);
    if (!countChanges([table, ...cells])) table.answer.unchanged = true;
  }
}
