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

/** Divides a line's marks into what stands around the passage, its list marker, its task box and its heading signs. */
const PARTS_OF_MARKS = /^(.*?)((?:[-*]|\d{1,9}[.)]) +)?(\[[ xX]\] +)?(#{1,6} +)?$/;
/** The last three of those parts, as a person may type them. */
const TYPED_MARKS = [/^[ \t]*((?:[-*]|\d{1,9}[.)]) +)/, /^(\[[ xX]\] +)/, /^(#{1,6} +)/];

/**
 * Converts between a passage's wording and the text in its box, which leaves out the marks at the start.
 * @type {(passage: Passage, source: string) => Record<"toBox" | "fromBox", (text: string) => string>}
 */
export function boxTextOf(passage, source) {
  const marks = source.slice(0, lengthOfMarks(passage, source));
  const words = source.slice(marks.length);
  const [, around = "", ...ownMarks] = PARTS_OF_MARKS.exec(marks) ?? [];
  return {
    toBox: (wording) => (wording.startsWith(marks) ? wording.slice(marks.length) : wording),
    fromBox(text) {
      let start = around;
      let rest = text.startsWith(around) && !words.startsWith(around) ? text.slice(around.length) : text;
      for (const [index, pattern] of TYPED_MARKS.entries()) {
        // A typed mark replaces the passage's own, unless its words always began with such a sign.
        const typed = ownMarks[index] && !pattern.test(words) ? pattern.exec(rest) : null;
        start += typed?.[1] ?? ownMarks[index] ?? "";
        rest = rest.slice(typed?.[0].length);
      }
      return rest.trim() || text === words ? start + rest : "";
    },
  };
}
