// The parts that follow the core of the site's script, in the order in which they are sent.
//
// The source has ordinary imports. The bundler moves the code that a line names, along with all the code and all the
// sentences that nothing earlier uses. Earlier code that uses a part before it has arrived throws. The page then reads
// the link or mounts the form again, so `when` is needed only for what a form may draw after it has been mounted.

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string[]} code below runtime/: a folder, a file, or some of a file's declarations as "file.js#one,other"
 * @property {string[]} [styles] files in runtime/styles
 * @property {string[]} [when] regular expressions: a form waits for this part if its JSON matches one
 * @property {true} [thenLanguages] the translations of all sentences up to here follow this part, as they do the last
 */

/** @type {(...types: string[]) => string} */
const ofType = (...types) => `"type":"(${types.join("|")})"`;

/** @type {(...keys: string[]) => string} */
const withKey = (...keys) => `"(${keys.join("|")})":`;

/** A label with a colour or with right-to-left text is drawn like rich text. So is any label in a language that runs so. */
const MAY_HAVE_RICH_LABELS = String.raw`#|[^\0-\u058f\u2000-\u206f]|"lang":"(?!en")`;

const TWO_SECTIONS = `${ofType("heading")}[^]*${ofType("heading")}`;

/** Long, or with an escape such as a line break. */
const LONG_TEXT_IN_A_BOX = String.raw`"(default|placeholder)":"([^"]*\\|[^"]{80})`;

/** @type {Part[]} */
export const PARTS = [
  {
    name: "rich text",
    code: [
      "format/rich-text/index.js",
      "form/enlarge.js#offerEnlarging",
      "form/description.js#withPieces,piecesWithinBudget,plainDescription",
      "format/rich-text/pieces.js#withSwatches",
    ],
    styles: ["prose.css"],
    when: [withKey("description"), MAY_HAVE_RICH_LABELS],
  },
  {
    name: "numbers, dates, scales, addresses and the outline",
    code: [
      "format/types/number.js#number",
      "format/types/moment.js#date,time",
      "format/types/scale.js#scale",
      "format/types/address.js#addresses",
      "form/controls/number.js#number",
      "form/controls/moment.js#date,time",
      "form/controls/scale.js#scale",
      "form/outline.js",
    ],
    styles: ["outline.css"],
    when: [ofType("number", "date", "time", "scale", "email", "url", "tel"), TWO_SECTIONS],
    thenLanguages: true,
  },
  {
    name: "code, pictures and tables in rich text, and notices about drafts",
    code: [
      "format/rich-text/fence.js#fenced",
      "format/rich-text/table.js#table",
      "form/enlarge.js#showEnlarged,isCramped,nameOf",
      "form/draft/notices.js#aboutRestoring,aboutOffer",
      "format/definition/pictures.js#rejectPaths",
      "form/picture.js#picture,optionPicture",
    ],
    styles: ["pictures.css"],
    when: ["```|~~~|\\||!\\[", withKey("image")],
  },
  {
    name: "grids, rankings, files and unknown keys",
    code: [
      "format/definition/rows.js#readRows",
      "format/definition/limits.js#checkGroups",
      "format/definition/key-rule.js#objectionTo,judgeSecondSpelling",
      "format/spelling.js#typoOf",
      "format/types/grid.js#grid",
      "format/types/ranking.js#ranking",
      "form/cards/grid.js#gridCard",
      "form/controls/ranking.js#ranking",
      "format/types/file.js#file",
      "form/controls/file.js#file",
      "form/state/edits.js#overrulesPerson",
    ],
    styles: ["groups.css"],
    when: [ofType("grid", "ranking", "file")],
  },
  {
    name: "repeats and prefills",
    code: [
      "format/definition/prefill.js#readPrefill",
      "format/definition/table-entries.js#readEntries",
      "format/repeats/counting.js#affectsEntries,closeUpEntries",
      "format/repeats/entries.js#repeat",
      "format/repeats/sums.js#isSummable",
      "form/cards/folded.js#foldedCard",
      "form/cards/repeat.js#repeatCard",
      "form/draft/corrections.js#entriesFrom",
      "form/prefill/change-mark.js#changeMark",
      "form/prefill/long-suggestion.js#longSuggestion",
      "form/prefill/read-only.js",
      "form/state/edits.js#withoutEntry",
    ],
    when: [ofType("repeat"), withKey("prefill", "readonly"), LONG_TEXT_IN_A_BOX],
    thenLanguages: true,
  },
  {
    name: "tables",
    code: ["form/table/index.js#tableCard"],
    styles: ["table.css"],
    when: [String.raw`"prefill":\[\{`, withKey("sum", "mustSum")],
  },
  {
    name: "reviews",
    code: [
      "format/types/review.js#review",
      "form/review/index.js",
      "form/draft/corrections.js#editsFrom,overruledFrom",
    ],
    styles: ["review.css", "changes.css"],
    when: [ofType("review")],
    thenLanguages: true,
  },
  {
    name: "the finish, problems, other versions' drafts and the start page",
    code: [
      "problem-texts",
      "format/links/index.js#readPasted",
      "format/links/plain.js#ORDER",
      "format/links/plain-keys.js#adviceOnKey",
      "format/types/index.js#adviceOnType",
      "format/definition/options.js#listOfValues",
      "format/json.js#hasComment",
      "format/problems.js#positionsOf,comparePositions",
      "form/draft/fingerprints.js#formFingerprint",
      "form/draft/offer.js#recordsThatFit,offerOf",
      "form/draft/restore.js#fromVersion1",
      "form/finish/error-summary.js#createErrorSummary",
      "form/finish/finish.js#createFinish",
      "form/finish/sent.js#showSent",
      "form/state/store.js#outputOf",
      "pages/site/pages.js",
    ],
  },
];
