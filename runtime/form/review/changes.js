// A review's marks, as the last screen tells them.
/** @import { Question } from "../../format/model.js" */
/** @import { ReviewDocument } from "../../format/review/passages.js" */
/** @import { Piece } from "../../format/rich-text/pieces.js" */
/** @import { TypeView } from "../model.js" */
import { readDocument } from "../../format/review/passages.js";
import { inline } from "../../format/rich-text/inline.js";
import { changedRun, changedText } from "../changed-text.js";
import { el } from "../dom.js";
import { dirFor } from "../i18n/direction.js";
import { clipped, longText } from "../long-text.js";

/**
 * The last screen is drawn again on each keystroke, and must not parse the content each time.
 * @type {WeakMap<Question, ReviewDocument>}
 */
const documents = new WeakMap();

/** @type {(pieces: Piece[]) => string} */
const plainText = (pieces) => pieces.map((one) => (typeof one === "string" ? one : plainText(one.children))).join("");

/** @type {NonNullable<TypeView["changes"]>} */
export function changesOfReview(locale, question, { edits = [] }) {
  const { t } = locale;
  const review = documents.get(question) ?? readDocument(question.content ?? "");
  documents.set(question, review);
  return edits.map(({ line, was, now, comment }) => {
    const passage = review.passages[review.indexAt(line)];
    const heading = passage?.headings.at(-1)?.lines[0];
    const excerpt = clipped(was);
    const dir = passage?.kind === "code" || passage?.kind === "diff" ? "ltr" : dirFor(locale, excerpt);
    function wording() {
      if (now === undefined) return el("dd", { dir, class: "hint" }, el("q", {}, excerpt));
      if (now) return el("dd", { dir }, ...changedText(locale, was, now, { isExcerpt: true }));
      return el("dd", { dir }, changedRun(locale, "removed", excerpt));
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
