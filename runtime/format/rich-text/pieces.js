// A description as a tree of the few elements that it may hold. No DOM here.

/**
 * A `colour` is a swatch's. An `img` has as its children what to show if it cannot be drawn.
 * @typedef {string | { tag: string, attributes?: Record<string, string>, colour?: string, children: Piece[] }} Piece
 */

/** @type {(tag: string, children: Piece[], attributes?: Record<string, string>) => Piece} */
export const piece = (tag, children, attributes) => ({ tag, attributes, children });

/**
 * `text`, with what `pattern`'s one group matches made into pieces.
 * @type {(text: string, pattern: RegExp, make: (match: string) => Piece | Piece[]) => Piece[]}
 */
const replacing = (text, pattern, make) =>
  text.split(pattern).flatMap((part, index) => (index % 2 ? make(part) : part));

const COLOUR = /(?<![\w&#])(#[\da-f]{6})(?!\w)/i;

/** @param {string} text */
export const withSwatches = (text) => replacing(text, COLOUR, (colour) => ({ tag: "bdi", colour, children: [colour] }));

// Emoji are joined and styled by invisible characters, which hide nothing there.
const IN_EMOJI = /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)[\ufe0f\u200d]/u;
const INVISIBLE = new RegExp(
  String.raw`(?![\t\n]|${IN_EMOJI.source})([\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u00a0\u2028\u2029])`,
  "u",
);

/** @param {string} character */
const codePointOf = (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/**
 * Code that is approved must be all that it seems, so nothing in it stays invisible or turns the text around.
 * @param {string} code
 */
export const withInvisiblesMarked = (code) => replacing(code, INVISIBLE, (one) => piece("mark", [codePointOf(one)]));
