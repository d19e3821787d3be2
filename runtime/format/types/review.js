// A review's value is its content with the person's edits applied.
/** @import { Edit, Question, Rules } from "../model.js" */

const LINE_BREAK = /\r\n?|\n/g;

/**
 * Where each line of a text starts.
 * @param {string} text
 */
export const lineStarts = (text) => [
  0,
  ...Array.from(text.matchAll(LINE_BREAK), (found) => found.index + found[0].length),
];

/**
 * The text that results from edits. What no edit touches keeps its exact characters, and a struck passage takes its
 * line break with it.
 * @param {string} content
 * @param {Edit[]} edits in the order of their lines. Those that change text do not overlap.
 */
export function applyEdits(content, edits, starts = lineStarts(content)) {
  let result = "";
  let copiedUntil = 0;
  for (const { line, was, now } of edits) {
    if (now === undefined) continue;
    const end = starts[line - 1] + was.length;
    result += content.slice(copiedUntil, starts[line - 1]) + now;
    copiedUntil = end;
    if (now) continue;
    // The last line has no break of its own, so it takes the one before it.
    if (end === content.length) result = result.replace(/(\r\n?|\n)$/, "");
    else copiedUntil += content.startsWith("\r\n", end) ? 2 : 1;
  }
  return result + content.slice(copiedUntil);
}

/**
 * The value is derived again on each keystroke, which must not cost more in a long text.
 * @type {WeakMap<Question, number[]>}
 */
const knownStarts = new WeakMap();

/** @type {(question: Question, edits: Edit[]) => string} */
function editedContent(question, edits) {
  const { content = "" } = question;
  if (!knownStarts.has(question)) knownStarts.set(question, lineStarts(content));
  return applyEdits(content, edits, knownStarts.get(question));
}

/** @type {Rules<string>} */
export const review = {
  initial: ({ content = "" }) => content,
  resolve: (question, input) => ({ ...input, value: editedContent(question, input.edits ?? []) }),
  check: () => undefined,
};
