// Draws descriptions and options' labels: as rich text while the form's budget lasts, and as plain text after that.
/** @import { Piece } from "../format/rich-text/pieces.js" */
/** @import { Locale, TextContext } from "./model.js" */

import { parseRichText } from "../format/rich-text/index.js";
import { spellInvisibles, weightOf, withNumbersIsolated, withSwatches } from "../format/rich-text/pieces.js";
import { el } from "./dom.js";
import { offerEnlarging } from "./enlarge.js";
import { dirFor } from "./i18n/direction.js";
import { longText } from "./long-text.js";
import { picture } from "./picture.js";

/** @type {Record<string, Record<string, string>>} */
const ATTRIBUTES_BY_TAG = {
  a: { target: "_blank", rel: "noopener noreferrer" },
  bdi: { class: "swatch" },
  code: { translate: "no" },
  pre: { translate: "no" },
};
const BLOCKS = ["p", "h2", "ol", "ul", "blockquote"];
/** @type {Record<string, string>} */
const TASK_MESSAGES = { "task open": "taskOpen", "task done": "taskDone" };
/** It is drawn as pixels, which have a budget of their own. */
const PICTURE_DATA = /\]\(data:image\/[a-z+]+;base64,[a-z\d+/=]+\)/gi;
const MAY_HOLD_CODE = /`|~~~/;

/** @type {(context: TextContext, element: HTMLElement, pieces: Piece[]) => HTMLElement} */
export function withPieces(context, element, pieces) {
  for (const piece of pieces) element.append(nodeOf(context, piece));
  return element;
}

/** @type {(context: TextContext, piece: Piece) => Node | string} */
function nodeOf(context, piece) {
  if (typeof piece === "string") return piece;
  const { locale } = context;
  const { tag, attributes, colour, source, children } = piece;
  if (source) return picture(context, source, children.join(""));
  const element = el(/** @type {"p"} */ (tag));
  if (colour) element.style.setProperty("--colour", colour);
  const task = TASK_MESSAGES[attributes?.class ?? ""];
  if (task) return el("span", { ...attributes, role: "img", "aria-label": locale.t(task) });
  if (tag === "img") element.onerror = () => element.replaceWith(nodeOf(context, children[0]));
  else withPieces(context, element, children);
  // Attributes go on last: with `dir="auto"` in place, a browser reads all the text again for each new child.
  const dir = BLOCKS.includes(tag) && dirFor(locale, `${element.textContent}`);
  for (const [name, value] of Object.entries({ dir, ...ATTRIBUTES_BY_TAG[tag], ...attributes })) {
    const shown = name === "alt" ? value || locale.t("picture") : value;
    if (shown) element.setAttribute(name, shown);
  }
  return element;
}

/**
 * The text's pieces, unless drawing them would exceed the budget.
 * @param {TextContext} context
 * @param {string} text
 * @param {string} place
 * @param {(text: string) => Piece[]} parse
 */
export function piecesWithinBudget({ locale, budget }, text, place, parse) {
  // Characters are paid for first, so that the budget limits the parsing too.
  if (!budget.grants(place, "characters", text.replace(PICTURE_DATA, "").length)) return undefined;
  const pieces = locale.direction === "rtl" ? withNumbersIsolated(parse(text)) : parse(text);
  return budget.grants(place, "elements", weightOf(pieces)) ? pieces : undefined;
}

/**
 * A description as it was written. Where it may hold code, that must still be all that it seems.
 * @type {(locale: Locale, text: string) => HTMLElement}
 */
function plainDescription(locale, text) {
  const isCode = MAY_HOLD_CODE.test(text);
  const attributes = { dir: dirFor(locale, text), translate: isCode && "no" };
  return el("p", attributes, longText(isCode ? spellInvisibles(text.replace(/\r\n?/g, "\n")) : text));
}

/**
 * @param {TextContext} context
 * @param {string} text
 * @param {string} id
 */
function drawDescription(context, text, id) {
  const { locale } = context;
  const element = el("div", { class: "prose", id, lang: locale.authored });
  const pieces = piecesWithinBudget(context, text, id, parseRichText);
  if (pieces) offerEnlarging(withPieces(context, element, pieces), locale);
  else element.append(plainDescription(locale, text));
  return element;
}

/** @type {(context: TextContext, text: string | undefined, id: string) => HTMLElement | undefined} */
export const description = (context, text, id) => (text ? drawDescription(context, text, id) : undefined);

/**
 * An option's label: plain text, but for its colours.
 * @param {TextContext} context
 * @param {string} text
 * @param {string} id
 */
export function optionName(context, text, id) {
  const { locale } = context;
  const element = el("span", { id, dir: dirFor(locale, text), lang: locale.authored });
  const mayHavePieces = text.includes("#") || (locale.direction === "rtl" && /\d/.test(text));
  const pieces = mayHavePieces && piecesWithinBudget(context, text, id, withSwatches);
  if (pieces) return withPieces(context, element, pieces);
  element.append(longText(text));
  return element;
}
