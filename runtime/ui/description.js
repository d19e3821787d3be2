/** @import { Piece } from "../format/rich-text.js" */
import { parseRichText } from "../format/rich-text.js";
import { authoredAttributes, el } from "./dom.js";

/**
 * @param {HTMLElement} parent
 * @param {Piece[]} pieces
 */
function appendPieces(parent, pieces) {
  for (const piece of pieces) {
    if (typeof piece === "string") parent.append(piece);
    else {
      const { tag, attributes, children } = piece;
      const extras =
        tag === "a" ? { target: "_blank", rel: "noopener noreferrer" } : { dir: /^(p|.l)$/.test(tag) && "auto" };
      parent.append(appendPieces(el(/** @type {"p"} */ (tag), { ...extras, ...attributes }), children));
    }
  }
  return parent;
}

/**
 * @param {string} [text]
 * @param {string} [id]
 */
export const description = (text, id) =>
  text && appendPieces(el("div", { ...authoredAttributes(), class: "prose", id }), parseRichText(text));
