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
  // First, so that a painted form can soon be used, and any form that waits for another part can be used at once.
  {
    name: "drafts, Undo and the buttons at the end",
    code: [
      "form/complete.js",
      "form/controls/text-box.js#replaceWithTextarea,pasteInto",
      "form/dom.js#bringUp",
      "form/draft/draft.js",
      "form/draft/notices.js#createDraftNotices",
      "form/state/actions.js#restoreValues,enterUndoably",
      "form/state/store.js#contentsOf,holding",
      "form/state/flags.js#withOpenFlagged",
      "pages/shared/drafts.js#clearAllBut",
    ],
    styles: ["notices.css"],
  },
  {
    name: "suggestions, limits, conditions on values and headings",
    code: [
      "format/definition/bounds.js",
      "format/definition/condition.js#readComparison,readConditions",
      "format/definition/default.js",
      "format/types/checks.js#readCount",
      "form/state/edits.js#acceptance",
      "format/definition/index.js#readIgnored,readOutput",
      "format/definition/options.js#readExclusive",
      "format/links/plain.js#conditionFor",
      "format/links/plain-damage.js#escapeThatWasEscaped",
      "form/cards/heading.js#headingCard,isSectionHidden",
      "form/icons.js#OTHER_PATHS",
      "format/answers/visibility.js#hasAnyOf",
      "form/controls/option-inputs.js#suggestedMark",
      "form/controls/multiselect.js#addAllAndNone",
      "form/dom.js#namedButton",
      "form/finish/suggestions.js",
      "form/i18n/wording.js#readable,faultMessage,hintFor",
    ],
    styles: ["suggestions.css", "card-extras.css"],
    when: [withKey("default", "min", "max"), ofType("heading")],
  },
  {
    name: "rich text, and long or unusual lists of options",
    code: [
      "format/rich-text/pieces.js#withSwatches",
      "format/types/moment.js#parseInstant",
      "form/controls/filter.js",
      "form/description.js#withPieces,piecesWithinBudget,drawDescription",
      "form/i18n/labels.js#readableInstant,withValuesWhereNeeded",
      "form/long-text.js#scrollingText",
    ],
    styles: ["prose.css", "right-to-left.css"],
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
      "form/controls/text.js#address",
      "form/outline.js",
    ],
    styles: ["scale.css", "outline.css"],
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
      "format/definition/key-rule.js#objectionTo,judgeSecondSpelling,judgeKeyOfOtherType",
      "format/spelling.js#typoOf",
      "format/links/plain.js#unwrapSingleValues",
      "format/links/wrapping.js#joined",
      "form/i18n/labels.js#rowLabels",
      "format/types/grid.js#grid",
      "format/types/ranking.js#ranking",
      "form/cards/grid.js#gridCard",
      "form/controls/ranking.js#ranking",
      "format/types/file.js#file",
      "form/controls/file.js#file",
    ],
    styles: ["ranking.css", "groups.css"],
    when: [ofType("grid", "ranking", "file")],
  },
  {
    name: "repeats and prefills",
    code: [
      "format/definition/prefill.js#readPrefill",
      "format/definition/table-entries.js#readEntries,rejectMisplacedTableKeys",
      "format/definition/question.js#readMustSum",
      "format/links/plain.js#addCell",
      "format/repeats/counting.js#affectsEntries,closeUpEntries",
      "format/repeats/entries.js#repeat",
      "format/repeats/sums.js#isSummable",
      "form/cards/folded.js#foldedCard,copiedSize",
      "form/cards/repeat.js#repeatCard",
      "form/draft/corrections.js#entriesFrom",
      "form/prefill/change-mark.js#changeMark",
      "form/prefill/long-suggestion.js#longSuggestion",
      "form/prefill/read-only.js",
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
      "format/problems.js#inDocumentOrder,cutLink,tooLarge",
      "form/draft/fingerprints.js#formFingerprint",
      "form/draft/offer.js#recordsThatFit,offerOf",
      "form/draft/restore.js#fromVersion1",
      "form/finish/error-summary.js#createErrorSummary",
      "form/finish/finish.js#createFinish",
      "form/finish/sent.js#showSent",
      "form/state/phases.js#outputOf",
      "pages/site/main.js#openPasted",
      "pages/site/pages.js",
    ],
    styles: ["finish.css", "problems.css"],
  },
];
