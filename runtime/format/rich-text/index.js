// Turns Markdown into the pieces that the page draws.
/** @import { Block } from "./blocks.js" */
/** @import { Fence } from "./fence.js" */
/** @import { Piece } from "./pieces.js" */
import { linesOf, parseBlocks } from "./blocks.js";
import { fenced } from "./fence.js";
import { inline } from "./inline.js";
import { piece } from "./pieces.js";
import { table } from "./table.js";

/**
 * The box before an item of a task list, if it is one. The page draws and names it.
 * @type {(item: Pick<Block, "task">) => Piece[]}
 */
export const taskBox = ({ task }) => (task ? [piece("span", [], { class: `task ${task}` })] : []);

/** @param {Block} list */
export const tagOfList = ({ blocks }) => (blocks[0].number ? "ol" : "ul");

/**
 * An item's first paragraph stands directly in it, beside the bullet.
 * @type {(item: Block) => Piece}
 */
function listItem(item) {
  const content = item.blocks
    .map(pieceOf)
    .flatMap((one, index) => (!index && typeof one !== "string" && one.tag === "p" ? one.children : one));
  return piece("li", [...taskBox(item), ...content], item.number ? { value: item.number } : {});
}

/** @type {(block: Block) => Piece} */
function pieceOf(block) {
  const { kind, lines, blocks } = block;
  switch (kind) {
    case "paragraph":
      return piece("p", inline(lines.join("\n")));
    case "literal":
      return piece("p", [lines.join("\n")]);
    case "heading":
      return piece("h2", inline(lines[0]));
    case "table":
      return table(lines);
    case "fence":
      return fenced(/** @type {Fence} */ (block.fence), lines);
    case "quote":
      return piece("blockquote", blocks.map(pieceOf));
    case "list":
      return piece(tagOfList(block), blocks.map(pieceOf));
    case "item":
      return listItem(block);
  }
}

/** @param {string} description */
export const parseRichText = (description) => parseBlocks(linesOf(description), { isDocument: false }).map(pieceOf);
