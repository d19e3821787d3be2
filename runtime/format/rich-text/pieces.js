// A description as a tree of the few elements that it may hold. No DOM here.

/**
 * A `colour` is a swatch's. An `img` has as its children what to show if it cannot be drawn. A piece with a `source` is
 * a picture that has yet to be checked.
 * `weight` is how many elements it counts as, where that is more than one.
 * @typedef {{ tag: string, attributes?: Record<string, string>, colour?: string, source?: string, weight?: number, children: Piece[] }} Tagged
 * @typedef {string | Tagged} Piece
 */

/** @type {(tag: string, children: Piece[], attributes?: Record<string, string>) => Piece} */
export const piece = (tag, children, attributes) => ({ tag, attributes, children });

/** @param {string} text */
const innerLineBreaks = (text) => text.match(/\n(?!$)/g)?.length ?? 0;

/**
 * How many elements it takes to draw these pieces. A further line of a paragraph counts as one.
 * @param {Piece[]} pieces
 * @returns {number}
 */
export const weightOf = (pieces) =>
  pieces.reduce(
    (sum, one) => sum + (typeof one === "string" ? innerLineBreaks(one) : (one.weight ?? 1) + weightOf(one.children)),
    0,
  );

/**
 * `text`, with each match of `pattern`'s first group made into a piece. A match without that group stays text.
 * @type {(text: string, pattern: RegExp, make: (match: string) => Piece) => Piece[]}
 */
function replacing(text, pattern, make) {
  /** @type {Piece[]} */
  const pieces = [];
  let done = 0;
  for (const { 1: wanted, index } of text.matchAll(pattern)) {
    if (!wanted) continue;
    pieces.push(text.slice(done, index), make(wanted));
    done = index + wanted.length;
  }
  pieces.push(text.slice(done));
  return pieces;
}

const COLOUR = /[&#]#+|(\B#[\da-f]{6})(?!\w)/gi;

/** @param {string} text */
export const withSwatches = (text) => replacing(text, COLOUR, (colour) => ({ tag: "bdi", colour, children: [colour] }));

const NUMBER_IN_PARTS = /((?:\+|\b0)\d[\d ()-]{5,20}\d|\b\d{4}-\d\d-\d\d)/g;

/**
 * Keeps phone numbers and dates in their order. Among right-to-left words, their parts would be shown in reverse.
 * @param {Piece[]} pieces
 * @returns {Piece[]}
 */
export const withNumbersIsolated = (pieces) =>
  pieces.flatMap((one) =>
    typeof one === "string"
      ? replacing(one, NUMBER_IN_PARTS, (number) => piece("span", [number], { dir: "ltr" }))
      : { ...one, children: withNumbersIsolated(one.children) },
  );

// Emoji are joined and styled by invisible characters, which hide nothing there.
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?[\ufe0f\u200d]/u;
const INVISIBLE = new RegExp(
  String.raw`${EMOJI.source}|(?![\t\n])([\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u00a0\u2028\u2029])`,
  "gu",
);

/** @param {string} character */
const codePointOf = (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/** @param {string} character */
export const spellCodePoint = (character) => `[${codePointOf(character)}]`;

/**
 * Code that is approved must be all that it seems, so nothing in it stays invisible or turns the text around.
 * @param {string} code
 */
export const withInvisiblesMarked = (code) => replacing(code, INVISIBLE, (one) => piece("mark", [codePointOf(one)]));

/**
 * The same for code that is shown as plain text.
 * @param {string} code
 */
export const spellInvisibles = (code) => code.replace(INVISIBLE, (all, one) => (one ? spellCodePoint(one) : all));
