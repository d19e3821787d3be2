// A review's marks, as the last screen tells them.
/** @import { Edit, Question } from "../../format/model.js" */
/** @import { ReviewDocument } from "../../format/review/passages.js" */
/** @import { Piece } from "../../format/rich-text/pieces.js" */
/** @import { TypeView } from "../model.js" */
import { readDocument } from "../../format/review/passages.js";
import { inline } from "../../format/rich-text/inline.js";
import { changedRun, changedText } from "../changed-text.js";
import { el } from "../dom.js";
import { dirFor } from "../i18n/direction.js";
import { clipped, longText } from "../long-text.js";
import { asWritten, comparedTexts, isCode } from "./source-text.js";

/**
 * The last screen is drawn again on each keystroke, and must not parse the content each time.
 * @type {WeakMap<Question, ReviewDocument>}
 */
const documents = new WeakMap();

/** @type {(pieces: Piece[]) => string} */
const plainText = (pieces) => pieces.map((one) => (typeof one === "string" ? one : plainText(one.children))).join("");

/** More passages than these would not fit into an excerpt. */
const PASSAGES_IN_EXCERPT = 6;
/** In characters. A longer passage is quoted as it was written. */
const LONGEST_PARSED = 4000;

/**
 * The start of what an edit quotes, without the marks of Markdown.
 * @type {(review: ReviewDocument, edit: Edit) => string}
 */
function excerptOf(review, { line, now, was }) {
  const index = review.indexAt(line);
  const first = review.passages[index];
  const until = now === "" && was.length > review.text(first.line, first.last).length ? first.reach : first.last;
  const quoted = review.passages.slice(index, index + PASSAGES_IN_EXCERPT + 1).filter((one) => one.line <= until);
  const texts = quoted.map((passage, at) => {
    if (at === PASSAGES_IN_EXCERPT) return "…";
    const source = review.text(passage.line, passage.last);
    const isProse = (passage.kind === "heading" || passage.kind === "text") && source.length <= LONGEST_PARSED;
    return isProse ? plainText(passage.pieces()) : asWritten(passage, clipped(source));
  });
  return clipped(texts.join("\n"));
}

/** @type {NonNullable<TypeView["changes"]>} */
export function changesOfReview(locale, question, { edits = [] }) {
  const { t } = locale;
  const review = documents.get(question) ?? readDocument(question.content ?? "");
  documents.set(question, review);
  return edits.map((edit) => {
    const { line, was, now, comment } = edit;
    const passage = review.passages[review.indexAt(line)];
    const heading = passage.headings.at(-1)?.lines[0];
    // Answers that a program wrote may quote lines that are no passage.
    const excerpt = passage.line === line ? excerptOf(review, edit) : clipped(was);
    const dir = isCode(passage) ? "ltr" : dirFor(locale, excerpt);
    function wording() {
      if (now === undefined) return el("dd", { dir, class: "hint" }, el("q", {}, excerpt));
      if (!now) return el("dd", { dir }, changedRun(locale, "removed", excerpt));
      const { before, after } = comparedTexts(passage, was, now);
      return el("dd", { dir }, ...changedText(locale, before, after, { isExcerpt: true }));
    }
    return {
      place: heading ? plainText(inline(clipped(heading))) : t("lineNumber", { line }),
      line,
      details: [
        wording(),
        !!comment && el("dd", {}, `${t("comment")}: `, el("bdi", { dir: dirFor(locale, comment) }, longText(comment))),
      ],
    };
  });
}
