// Sorts answers for the last screen: what was changed, what was answered, and what was left as it stood.
/** @import { Answer, Question } from "../../format/model.js" */
import { entryLabel } from "../../format/repeats/entries.js";
import { rulesOf, startsSection } from "../../format/types/index.js";

/**
 * @typedef {object} Line
 * @property {Question} question
 * @property {Answer} answer
 * @property {string} [section] the label of the heading that it stands under
 * @property {number} sectionIndex tells sections with the same label apart
 */

/** @typedef {{ section?: string, title?: string, lines: Line[] }} Block */

/**
 * The answers to questions that were shown, in the form's order.
 * @type {(questions: Question[], answers: Answer[]) => Line[]}
 */
export function linesOf(questions, answers) {
  const answersById = new Map(answers.map((answer) => [answer.id, answer]));
  let sectionIndex = -1;
  return questions.flatMap((question, index) => {
    if (startsSection(question)) sectionIndex = index;
    const answer = answersById.get(question.id);
    return answer && !answer.hidden ? { question, answer, section: questions[sectionIndex]?.label, sectionIndex } : [];
  });
}

/**
 * Whether it lies in an entry that the person added to a table.
 * @param {Line} line
 */
export const isInAddedEntry = ({ question: { origin } }) =>
  !!origin?.entry && !!origin.group.prefill && !origin.isInPrefilledEntry;

/** @param {Line} line */
const isChanged = (line) => {
  const { was, edits, removed } = line.answer;
  return was !== undefined || !!edits || !!removed || isInAddedEntry(line);
};

/** @param {Line} line */
const differsFromSuggestion = ({ question, answer }) =>
  question.default !== undefined &&
  (!!answer.other || JSON.stringify([answer.value].flat()) !== JSON.stringify([question.default].flat()));

/**
 * The part of the summary that tells a line. A repeat's count is in none, since its entries tell it.
 * @param {Line} line
 * @returns {"changed" | "unchanged" | "differing" | "answered" | undefined}
 */
export function partOf(line) {
  const { question, answer } = line;
  if (isChanged(line)) return "changed";
  if (rulesOf(question).countsEntries && Number(answer.value) > 0 && !answer.note) return undefined;
  if (answer.unchanged || question.origin?.isInPrefilledEntry) return answer.note ? "answered" : "unchanged";
  return !question.origin?.entry && differsFromSuggestion(line) ? "differing" : "answered";
}

/**
 * The name of the entry or grid that a question stands in.
 * @param {Question} question
 */
export const groupName = ({ origin }) => (origin?.entry ? entryLabel(origin.group, origin.entry) : origin?.group.label);

/**
 * A new block starts with each section, grid and entry, and after them.
 * @type {(lines: Line[]) => Block[]}
 */
export function inBlocks(lines) {
  /** @type {Block[]} */
  const blocks = [];
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1];
    const [origin, originBefore] = [line.question.origin, before?.question.origin];
    const isNewSection = line.sectionIndex !== before?.sectionIndex;
    if (isNewSection || origin?.group !== originBefore?.group || origin?.entry !== originBefore?.entry) {
      blocks.push({ section: isNewSection ? line.section : undefined, title: groupName(line.question), lines: [] });
    }
    blocks[blocks.length - 1].lines.push(line);
  }
  return blocks;
}
