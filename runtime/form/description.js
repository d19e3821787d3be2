/** @import { Piece } from "../format/rich-text/pieces.js" */
/** @import { Locale } from "./model.js" */

import { parseRichText } from "../format/rich-text/index.js";
import { withSwatches } from "../format/rich-text/pieces.js";
import { el } from "./dom.js";
import { dirFor } from "./i18n/direction.js";

/** @type {Record<string, Record<string, string>>} */
const ATTRIBUTES_BY_TAG = {
  a: { target: "_blank", rel: "noopener noreferrer" },
  bdi: { class: "swatch" },
};
// Amid right-to-left words, the parts of a phone number or a date would be shown in reverse.
const IN_PARTS = /((?:\+|\b0)\d[\d ()-]{5,20}\d|\b\d{4}-\d\d-\d\d)/;
const BLOCKS = ["p", "h2", "ol", "ul"];

/** @type {(locale: Locale, element: HTMLElement, pieces: Piece[]) => HTMLElement} */
function withPieces(locale, element, pieces) {
  for (const piece of pieces) {
    if (typeof piece !== "string" || locale.direction === "ltr") element.append(nodeOf(locale, piece));
    else element.append(...piece.split(IN_PARTS).map((text, at) => (at % 2 ? el("span", { dir: "ltr" }, text) : text)));
  }
  return element;
}

/** @type {(locale: Locale, piece: Piece) => Node | string} */
function nodeOf(locale, piece) {
  if (typeof piece === "string") return piece;
  const { tag, attributes, colour, children } = piece;
  const element = el(/** @type {"p"} */ (tag));
  if (colour) element.style.setProperty("--colour", colour);
  if (tag === "img") element.onerror = () => element.replaceWith(nodeOf(locale, children[0]));
  else withPieces(locale, element, children);
  // Attributes go on last: with `dir="auto"` in place, a browser reads all the text again for each new child.
  const dir = BLOCKS.includes(tag) && dirFor(locale, `${element.textContent}`);
  for (const [name, value] of Object.entries({ dir, ...ATTRIBUTES_BY_TAG[tag], ...attributes })) {
    const shown = name === "alt" ? value || locale.t("picture") : value;
    if (shown) element.setAttribute(name, shown);
  }
  return element;
}

/**
 * @param {Locale} locale
 * @param {string} [text]
 * @param {string} [id]
 */
export const description = (locale, text, id) =>
  text && withPieces(locale, el("div", { class: "prose", id, lang: locale.authored }), parseRichText(text));

/**
 * An option's label: plain text, but for its colours.
 * @param {Locale} locale
 * @param {string} text
 * @param {string} [id]
 */
export const optionName = (locale, text, id) =>
  withPieces(locale, el("span", { id, dir: dirFor(locale, text), lang: locale.authored }), withSwatches(text));
