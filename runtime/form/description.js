/** @import { Piece } from "../format/rich-text.js" */
/** @import { Locale } from "./model.js" */
import { parseRichText } from "../format/rich-text.js";
import { el } from "./dom.js";

/** @type {Record<string, Record<string, string>>} */
const ATTRIBUTES_BY_TAG = {
  a: { target: "_blank", rel: "noopener noreferrer" },
  p: { dir: "auto" },
  ol: { dir: "auto" },
  ul: { dir: "auto" },
};

/**
 * Attributes go on last: with `dir="auto"` in place, a browser reads all the text again for each new child.
 * @param {string} tag
 * @param {Record<string, string | undefined>} attributes
 * @param {Piece[]} pieces
 */
function elementOf(tag, attributes, pieces) {
  const element = el(/** @type {"p"} */ (tag));
  for (const piece of pieces) {
    if (typeof piece === "string") element.append(piece);
    else element.append(elementOf(piece.tag, { ...ATTRIBUTES_BY_TAG[piece.tag], ...piece.attributes }, piece.children));
  }
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
  return element;
}

/**
 * @param {Locale} locale
 * @param {string} [text]
 * @param {string} [id]
 */
export const description = (locale, text, id) =>
  text && elementOf("div", { dir: "auto", lang: locale.authored, class: "prose", id }, parseRichText(text));
