// Divides a review's content into the passages that a person can mark. They depend on the content alone.
/** @import { Block } from "../rich-text/blocks.js" */
/** @import { Fence } from "../rich-text/fence.js" */
/** @import { Piece } from "../rich-text/pieces.js" */
import { linesOf, parseBlocks } from "../rich-text/blocks.js";
import { codeLine, fenced, holdsDiff } from "../rich-text/fence.js";
import { taskBox } from "../rich-text/index.js";
import { inline } from "../rich-text/inline.js";
import { table } from "../rich-text/table.js";
import { lineStarts } from "../types/review.js";

/**
 * Whole lines of the content. No two passages share a line.
 * @typedef {object} Passage
 * @property {"heading" | "text" | "table" | "picture" | "code" | "diff"} kind
 * @property {number} line its first line, from 1
 * @property {number} last its last line
 * @property {number} reach the last line of what stands under it, which is struck with it
 * @property {Block[]} within the quotations, lists, items and fence around it, outermost first
 * @property {Block[]} headings those of the sections that it stands in, outermost first. A heading is in its own section.
 * @property {() => Piece[]} pieces
 */

/** @typedef {Pick<Passage, "within" | "headings">} Surroundings */

// A longer block is divided, so that a mark can be precise and its text fits a text box.
const MOST_LINES = { paragraph: 20, table: 50, picture: 1000 };
const MOST_BLANK_LINES_SHOWN = 2;

/** @type {(kind: Passage["kind"], line: number, count: number, around: Surroundings, pieces: Passage["pieces"]) => Passage} */
function passage(kind, line, count, { within, headings }, pieces) {
  const last = line + count - 1;
  return { kind, line, last, reach: last, within, headings, pieces };
}

/** @type {(block: Block, around: Surroundings) => Passage[]} */
function ofParagraph({ kind, first, lines }, around) {
  /** @type {(line: number, some: string[]) => Passage} */
  const of = (line, some) =>
    passage("text", line, some.length, around, () =>
      kind === "literal" ? [some.join("\n")] : inline(some.join("\n")),
    );
  return lines.length > MOST_LINES.paragraph ? lines.map((text, at) => of(first + at, [text])) : [of(first, lines)];
}

/**
 * Each part of a long table is shown under the table's head.
 * @type {(block: Block, around: Surroundings) => Passage[]}
 */
function ofTable({ first, lines }, around) {
  return Array.from({ length: Math.ceil(lines.length / MOST_LINES.table) }, (_, index) => {
    const from = index * MOST_LINES.table;
    const own = lines.slice(from, from + MOST_LINES.table);
    return passage("table", first + from, own.length, around, () => [
      table(index ? [lines[0], lines[1], ...own] : own),
    ]);
  });
}

/**
 * A blank line of code is no passage, and is shown with the line above it.
 * @type {(block: Block, around: Surroundings, source: string[]) => Passage[]}
 */
function ofFence(block, around, source) {
  const { first, last, lines } = block;
  const fence = /** @type {Fence} */ (block.fence);
  if (!lines.some((text) => text.trim())) return [passage("text", first, 1, around, () => [source[first - 1]])];
  if (fence.language === "picture" && lines.length <= MOST_LINES.picture) {
    return [passage("picture", first, last - first + 1, around, () => [fenced(fence, lines)])];
  }
  const isDiff = holdsDiff(fence);
  const inFence = { ...around, within: [...around.within, block] };
  /** @param {number} at */
  function piecesAt(at) {
    const following = lines.slice(at + 1, at + 1 + MOST_BLANK_LINES_SHOWN);
    const blanks = following.filter(
      (_, index) =>
        !following
          .slice(0, index + 1)
          .join("")
          .trim(),
    );
    return [lines[at], ...blanks].map((text) => codeLine(text, isDiff));
  }
  return lines.flatMap((text, at) =>
    text.trim() ? passage(isDiff ? "diff" : "code", first + 1 + at, 1, inFence, () => piecesAt(at)) : [],
  );
}

/**
 * The passage in an item's first line stands for the whole item.
 * @type {(item: Block, around: Surroundings, source: string[]) => Passage[]}
 */
function ofItem(item, around, source) {
  const inItem = { ...around, within: [...around.within, item] };
  const passages = ofBlocks(item.blocks, inItem, source);
  const [lead] = passages;
  if (lead?.line !== item.first) passages.unshift(passage("text", item.first, 1, inItem, () => []));
  const [own] = passages;
  const { pieces } = own;
  own.pieces = () => [...taskBox(item), ...pieces()];
  // In `- - a`, the line belongs to the inner item.
  if (own.within.at(-1) === item) own.reach = item.last;
  return passages;
}

/** @type {(block: Block, around: Surroundings, source: string[]) => Passage[]} */
function ofBlock(block, around, source) {
  switch (block.kind) {
    case "heading":
      return [passage("heading", block.first, 1, around, () => inline(block.lines[0]))];
    case "paragraph":
    case "literal":
      return ofParagraph(block, around);
    case "table":
      return ofTable(block, around);
    case "fence":
      return ofFence(block, around, source);
    case "item":
      return ofItem(block, around, source);
    case "list":
    case "quote":
      return ofBlocks(block.blocks, { ...around, within: [...around.within, block] }, source);
  }
}

/**
 * A heading's section runs to the next heading of the same or a higher level, or to the end of these blocks.
 * @type {(blocks: Block[], around: Surroundings, source: string[]) => Passage[]}
 */
function ofBlocks(blocks, { within, headings: outerHeadings }, source) {
  /** @type {{ block: Block, heading: Passage }[]} */
  let sections = [];
  let headings = outerHeadings;
  return blocks.flatMap((block) => {
    const { level } = block;
    if (level) {
      sections = sections.filter((section) => Number(section.block.level) < level);
      headings = [...outerHeadings, ...sections.map((section) => section.block), block];
    }
    const passages = ofBlock(block, { within, headings }, source);
    if (level) sections.push({ block, heading: passages[0] });
    for (const { heading } of sections) heading.reach = block.last;
    return passages;
  });
}

/** @param {string} content */
export function readDocument(content) {
  const source = linesOf(content);
  const starts = lineStarts(content);
  // An unclosed fence would otherwise take the blank lines at the end into its section.
  const written = source.slice(0, source.findLastIndex((text) => text.trim()) + 1);
  const passages = ofBlocks(parseBlocks(written, { isDocument: true }), { within: [], headings: [] }, source);
  const endOf = (/** @type {number} */ line) => starts[line - 1] + source[line - 1].length;

  return {
    passages,
    /**
     * The exact text of these lines, without the last line break.
     * @type {(first: number, last: number) => string}
     */
    text: (first, last) => content.slice(starts[first - 1], endOf(last)),
    /**
     * The line break that ends this line. The last line has none, so it gets that of the line before.
     * @param {number} line
     */
    breakAt(line) {
      const broken = Math.min(line, source.length - 1);
      return broken ? content.slice(endOf(broken), starts[broken]) : "\n";
    },
    /**
     * The index of the last passage that starts at or before `line`, or else of the first.
     * @param {number} line
     */
    indexAt(line) {
      let [low, high] = [0, passages.length - 1];
      while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if (passages[middle].line <= line) low = middle;
        else high = middle - 1;
      }
      return low;
    },
  };
}

/** @typedef {ReturnType<typeof readDocument>} ReviewDocument */
