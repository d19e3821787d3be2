// What a person has marked in a review, and the edits that follow from it.
/** @import { Edit, Input } from "../model.js" */
/** @import { Passage, ReviewDocument } from "./passages.js" */
import { compact } from "../definition/values.js";
import { linesOf } from "../rich-text/blocks.js";

/**
 * A strike overrules the passage's own wording, and the wordings and strikes under it. Those are kept, so undoing it
 * loses nothing. Comments hold in any case.
 * @typedef {object} Mark
 * @property {string} [comment]
 * @property {string} [wording] the passage's new text. An empty one removes the passage, but not what stands under it.
 * @property {true} [struck]
 */

/** @param {Passage} passage */
export const takesOnlyComments = ({ kind }) => kind === "diff";

/**
 * @param {ReviewDocument} review
 * @param {Pick<Input, "edits" | "overruled">} [saved] an edit that fits no passage is left out
 */
export function createMarks(review, { edits = [], overruled = [] } = {}) {
  /** @type {Map<Passage, Mark>} */
  const marks = new Map();
  const ownText = (/** @type {Passage} */ { line, last }) => review.text(line, last);
  const wholeText = (/** @type {Passage} */ { line, reach }) => review.text(line, reach);
  const inOrder = () => [...marks].sort(([a], [b]) => a.line - b.line);

  /** @type {(passage: Passage, change: Mark) => void} */
  function update(passage, change) {
    const allowed = takesOnlyComments(passage) ? { wording: undefined, struck: undefined } : {};
    const mark = compact({ ...marks.get(passage), ...change, ...allowed });
    if (Object.keys(mark).length) marks.set(passage, mark);
    else marks.delete(passage);
  }

  for (const { line, was, now, comment } of [...overruled, ...edits]) {
    const passage = review.passages[review.indexAt(line)];
    if (passage?.line !== line) continue;
    if (now === "" && was === wholeText(passage)) update(passage, compact({ struck: true, comment }));
    else if (was === ownText(passage)) update(passage, compact({ wording: now, comment }));
  }

  return {
    /** @type {(passage: Passage) => Mark} */
    of: (passage) => marks.get(passage) ?? {},
    marked: () => [...marks.keys()],

    /** @type {(passage: Passage, text: string) => void} */
    comment: (passage, text) => update(passage, { comment: text.trim() ? text : undefined }),
    /**
     * A text box turns every line break into `\n`, so the new text gets the content's own.
     * @type {(passage: Passage, text: string) => void}
     */
    reword(passage, text) {
      const lines = linesOf(text);
      const isOriginal = lines.join("\n") === linesOf(ownText(passage)).join("\n");
      const wording = text.trim() ? lines.join(review.breakAt(passage.line)) : "";
      // Where nothing stands under the passage, emptying it is the same as striking it.
      const isStrike = !wording && passage.reach === passage.last;
      update(passage, { wording: isOriginal || isStrike ? undefined : wording, struck: isStrike || undefined });
    },
    /** @param {Passage} passage */
    strike: (passage) => update(passage, { struck: true }),
    /**
     * Undoes the passage's strike, or else its rewording.
     * @param {Passage} passage
     */
    restore: (passage) => update(passage, marks.get(passage)?.struck ? { struck: undefined } : { wording: undefined }),

    /** Gives a function that finds the outermost struck passage that a passage is, or stands under. */
    strikeFinder() {
      const struck = inOrder().flatMap(([passage, mark]) => (mark.struck ? [passage] : []));
      return (/** @type {Passage} */ { line }) => struck.find((one) => one.line <= line && line <= one.reach);
    },

    /** @returns {Pick<Input, "edits" | "overruled">} */
    toInput() {
      /** @type {Edit[]} */
      const edits = [];
      /** @type {Edit[]} */
      const overruled = [];
      let struckUntil = 0;
      for (const [passage, { comment, wording, struck }] of inOrder()) {
        const { line, reach } = passage;
        const own = { line, was: ownText(passage) };
        const changes = [
          ...(wording === undefined ? [] : [{ ...own, now: wording }]),
          ...(struck ? [{ line, was: wholeText(passage), now: "" }] : []),
        ];
        const holding = line > struckUntil ? changes.pop() : undefined;
        overruled.push(...changes);
        if (holding || comment) edits.push(compact({ ...(holding ?? own), comment }));
        if (struck) struckUntil = Math.max(struckUntil, reach);
      }
      return compact({ edits: edits.length ? edits : undefined, overruled: overruled.length ? overruled : undefined });
    },
  };
}

/** @typedef {ReturnType<typeof createMarks>} Marks */
