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
 * @property {RegExp} [when] a form waits for this part if its JSON matches
 * @property {true} [thenLanguages] the translations of all sentences up to here follow this part, as they do the last
 */

/** @type {(...types: string[]) => RegExp} */
const ofType = (...types) => new RegExp(`"type":"(${types.join("|")})"`);

/** @type {Part[]} */
export const PARTS = [
  { name: "outline", code: ["form/outline.js"], styles: ["outline.css"], when: ofType("heading") },
  {
    name: "rich text",
    code: ["format/rich-text/index.js", "form/enlarge.js"],
    styles: ["enlarge.css"],
    when: /"description":/,
    thenLanguages: true,
  },
  { name: "rare controls", code: ["form/controls/ranking.js#ranking"], when: ofType("ranking") },
  { name: "grids", code: ["form/cards/grid.js#gridCard"], when: ofType("grid") },
  { name: "repeats", code: ["form/cards/repeat.js#repeatCard"], when: ofType("repeat"), thenLanguages: true },
  {
    name: "finish",
    code: [
      "form/finish/error-summary.js#createErrorSummary",
      "form/finish/finish.js#createFinish",
      "form/finish/sent.js#showSent",
      "form/draft/offer.js#recordsThatFit,offerOf",
      "form/draft/restore.js#fromVersion1",
      "format/links/index.js#readPasted",
      "pages/site/pages.js",
    ],
  },
];
