// Shows how a text was changed: removed words are struck through, and added ones underlined.
/** @import { Run } from "../format/review/word-diff.js" */
/** @import { Locale } from "./model.js" */
import { wordDiff } from "../format/review/word-diff.js";
import { el } from "./dom.js";
import { clipped, longText } from "./long-text.js";

/** How many unchanged characters an excerpt keeps on each side of a change. */
const CONTEXT = 40;

/**
 * Most screen readers do not tell `<del>` and `<ins>`, so each starts with a word for them.
 * @type {(locale: Locale, kind: "removed" | "added", ...content: (Node | string)[]) => HTMLElement}
 */
export const changedRun = ({ t }, kind, ...content) =>
  el(
    kind === "removed" ? "del" : "ins",
    { "data-says": `${t(kind === "removed" ? "before" : "after")}: ` },
    ...content,
  );

/**
 * An unchanged run, cut down to the words next to a change.
 * @type {(text: string, followsChange: boolean, precedesChange: boolean) => string}
 */
function nearChanges(text, followsChange, precedesChange) {
  if (text.length <= (followsChange && precedesChange ? 3 : 1.5) * CONTEXT) return text;
  const start = text.slice(0, CONTEXT).replace(/\s+\S*$|\p{Cs}$/u, "");
  const end = text.slice(-CONTEXT).replace(/^\S*\s+|^\p{Cs}/u, "");
  // On one line, the words of two paragraphs would read as one sentence.
  const joinsLines =
    followsChange && precedesChange && text.slice(start.length, text.length - end.length).includes("\n");
  return [followsChange && start, "…", precedesChange && end].filter(Boolean).join(joinsLines ? "\n" : " ");
}

/**
 * @param {Locale} locale
 * @param {string} was
 * @param {string} now
 * @param {{ isExcerpt?: boolean }} [options] an excerpt shortens what is unchanged, and long removals
 */
export function changedText(locale, was, now, { isExcerpt } = {}) {
  const runs = wordDiff(was.replace(/\r\n?/g, "\n"), now.replace(/\r\n?/g, "\n"));
  /** @type {(run: Run, index: number) => Node | string} */
  function draw({ kind, text }, index) {
    if (kind === "same") return longText(isExcerpt ? nearChanges(text, index > 0, index < runs.length - 1) : text);
    // A change of line breaks alone would not be seen.
    const visible = text.trim() ? text : text.replaceAll("\n", "¶\n");
    return changedRun(locale, kind, longText(isExcerpt && kind === "removed" ? clipped(visible) : visible));
  }
  return runs.map(draw);
}
