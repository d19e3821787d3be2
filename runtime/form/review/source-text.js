// A passage's source, where it is shown as text: beside its rewording, on the last screen, or beyond the form's budget.
/** @import { Passage } from "../../format/review/passages.js" */
import { spellInvisibles } from "../../format/rich-text/pieces.js";

/** The marks at the start of a line that the page draws as a heading, a bullet, a task's box or a quotation. */
const BLOCK_MARKS = /^(?:[ \t]*(?:>(?= \D)|[-*] |\d+[.)] )){0,8}[ \t]*(?:\[[ xX]\] +)?(?:#{1,6} +)?/;

/** @param {Passage} passage */
export const isCode = ({ kind }) => kind === "code" || kind === "diff" || kind === "picture";

/**
 * Code must be all that it seems, also as plain text.
 * @type {(passage: Passage, text: string) => string}
 */
export const asWritten = (passage, text) =>
  isCode(passage) || text.includes("`") ? spellInvisibles(text.replace(/\r\n?/g, "\n")) : text;

/**
 * How many characters at the start of `source` are marks that the page draws. Plain text has none.
 * @type {(passage: Passage, source: string) => number}
 */
function lengthOfMarks(passage, source) {
  const hasMarks = passage.kind === "heading" || (passage.kind === "text" && passage.within.length > 0);
  return hasMarks ? (BLOCK_MARKS.exec(source)?.[0].length ?? 0) : 0;
}

/**
 * The two texts to compare for a rewording. Where the marks at the start were kept, both leave them out.
 * @type {(passage: Passage, was: string, now: string) => { before: string, after: string, keepsMarks: boolean }}
 */
export function comparedTexts(passage, was, now) {
  const marks = was.slice(0, lengthOfMarks(passage, was));
  const keepsMarks = now.startsWith(marks);
  const [before, after] = [was, now].map((text) => asWritten(passage, keepsMarks ? text.slice(marks.length) : text));
  return { before, after, keepsMarks };
}
