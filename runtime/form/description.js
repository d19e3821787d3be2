/** @import { Piece } from "../format/rich-text/pieces.js" */
/** @import { Locale } from "./model.js" */
import { withSwatches } from "../format/rich-text/pieces.js";
import { parseRichText } from "../format/rich-text.js";
import { el } from "./dom.js";

/** @type {Record<string, Record<string, string>>} */
const ATTRIBUTES_BY_TAG = {
  a: { target: "_blank", rel: "noopener noreferrer" },
  bdi: { class: "swatch" },
  p: { dir: "auto" },
  h2: { dir: "auto" },
  ol: { dir: "auto" },
  ul: { dir: "auto" },
};

/** @type {(locale: Locale, piece: Piece) => Node | string} */
function nodeOf(locale, piece) {
  if (typeof piece === "string") return piece;
  const { tag, attributes, colour, children } = piece;
  const element = el(/** @type {"p"} */ (tag));
  if (colour) element.style.setProperty("--colour", colour);
  if (tag === "img") element.onerror = () => element.replaceWith(nodeOf(locale, children[0]));
  else for (const child of children) element.append(nodeOf(locale, child));
  // Attributes go on last: with `dir="auto"` in place, a browser reads all the text again for each new child.
  for (const [name, value] of Object.entries({ ...ATTRIBUTES_BY_TAG[tag], ...attributes })) {
    const shown = name === "alt" ? value || locale.t("picture") : value;
    if (shown) element.setAttribute(name, shown);
  }
  return element;
}

/** @type {(locale: Locale, tag: string, children: Piece[], attributes: Record<string, string>) => HTMLElement} */
const authoredPieces = (locale, tag, children, attributes) =>
  /** @type {HTMLElement} */ (
    nodeOf(locale, { tag, children, attributes: { dir: "auto", lang: locale.authored ?? "", ...attributes } })
  );

/**
 * @param {Locale} locale
 * @param {string} [text]
 * @param {string} [id]
 */
export const description = (locale, text, id = "") =>
  text && authoredPieces(locale, "div", parseRichText(text), { class: "prose", id });

/**
 * An option's label: plain text, but for its colours.
 * @param {Locale} locale
 * @param {string} text
 * @param {string} [id]
 */
export const optionName = (locale, text, id = "") => authoredPieces(locale, "span", withSwatches(text), { id });
