// Finds the blocks of a Markdown text, and the lines on which each stands.
/** @import { Fence } from "./fence.js" */
import { closes, fenceAt } from "./fence.js";
import { startsTable } from "./table.js";

/**
 * @typedef {object} Block
 * @property {"paragraph" | "literal" | "heading" | "table" | "fence" | "quote" | "list" | "item"} kind
 *   A literal is a paragraph in which nothing is markup.
 * @property {number} first its first line in the whole text, from 1
 * @property {number} last
 * @property {string[]} lines its text, without the marks of a heading, a fence or the blocks around it
 * @property {Block[]} blocks those inside a quotation, a list or an item
 * @property {number} [level] of a heading
 * @property {Fence} [fence]
 * @property {string} [number] of an item in a numbered list
 * @property {"open" | "done"} [task] of an item in a task list
 */

// In a description, a single # starts a shell's comment at least as often as a heading.
const HEADING = /^(#{2,6}) +(\S.*)/s;
const DOCUMENT_HEADING = /^(#{1,6}) +(\S.*)/s;
const ITEM = /^( {0,3}(?:[-*]|(\d{1,6})[.)]) +)(.*)/s;
const TASK = /^\[([ xX])\] +(?=\S)/;
const QUOTE_MARK = /^ {0,3}>(?: |$)/;
// Before an amount, as in "> 100 ms", the sign means "more than".
const STARTS_QUOTE = /^ {0,3}> +(?:\d+[.)] |[^\d\s\p{Sc}])/u;
const DEEPEST_NESTING = 6;
/** Nested blocks are the costly ones. After this many blocks, further lists and quotations are read as paragraphs. */
const MOST_BLOCKS_WITH_NESTING = 40_000;

/** @param {string} line */
const indentOf = (line) => line.search(/[^ \t]|$/);

/** @type {(line: string, most: number) => string} */
const outdent = (line, most) => line.slice(Math.min(most, indentOf(line)));

/**
 * In a diff without a fence, a bullet would swallow the minus, and bold or code its marks.
 * @param {string[]} lines
 */
function looksLikeDiff(lines) {
  const has = (/** @type {RegExp} */ start) => lines.some((line) => start.test(line));
  return has(/^(\+ |@@ )/) || (has(/^\+/) && has(/^-/)) || (has(/^< /) && has(/^> /));
}

/** Reads one block after another from a list of lines. */
class BlockReader {
  at = 0;
  /** The lines before this one are known to be no diff. */
  checkedUntil = 0;

  /**
   * @param {string[]} lines
   * @param {object} place
   * @param {number} place.first the number of the first of these lines in the whole text
   * @param {number} place.depth how many lists and quotations they stand in
   * @param {boolean} place.isDocument
   * @param {{ blocks: number }} place.tally how many have been read in the whole text
   */
  constructor(lines, place) {
    this.lines = lines;
    this.place = place;
  }

  /**
   * Takes this line, and the next ones for as long as they belong to it.
   * @param {(line: string, at: number) => boolean} belongs
   */
  take(belongs) {
    const from = this.at++;
    while (this.at < this.lines.length && belongs(this.lines[this.at], this.at)) this.at++;
    return this.lines.slice(from, this.at);
  }

  /**
   * Makes a block of the lines that `read` takes.
   * @param {() => Pick<Block, "kind"> & Partial<Block>} read
   * @returns {Block}
   */
  located(read) {
    const first = this.place.first + this.at;
    this.place.tally.blocks++;
    const { kind, lines = [], blocks = [], level, fence, number, task } = read();
    const last = this.place.first + Math.min(this.at, this.lines.length) - 1;
    return { kind, first, last, lines, blocks, level, fence, number, task };
  }

  /**
   * The blocks inside an item or a quotation.
   * @param {string[]} lines those that were just taken, without their marks
   */
  inner(lines) {
    const { first, depth } = this.place;
    return new BlockReader(lines, { ...this.place, first: first + this.at - lines.length, depth: depth + 1 }).all();
  }

  /** @param {string} line */
  headingAt(line) {
    return (this.place.isDocument ? DOCUMENT_HEADING : HEADING).exec(line);
  }

  canNest() {
    return this.place.depth < DEEPEST_NESTING && this.place.tally.blocks < MOST_BLOCKS_WITH_NESTING;
  }

  /** @param {string} [line] */
  itemAt(line = "") {
    return this.canNest() ? ITEM.exec(line) : null;
  }

  /** @param {string} line */
  startsQuote(line) {
    return this.canNest() && STARTS_QUOTE.test(line);
  }

  all() {
    const blocks = [];
    while (this.at < this.lines.length) {
      if (this.lines[this.at].trim()) blocks.push(this.located(() => this.block()));
      else this.at++;
    }
    return blocks;
  }

  /** @returns {Pick<Block, "kind"> & Partial<Block>} */
  block() {
    const line = this.lines[this.at];
    const fence = fenceAt(line);
    if (fence) {
      const inside = this.take((next) => !closes(next, fence)).slice(1);
      this.at++;
      return { kind: "fence", fence, lines: inside.map((text) => outdent(text, fence.indent)) };
    }
    const heading = this.headingAt(line);
    if (heading) {
      this.at++;
      return { kind: "heading", level: heading[1].length, lines: [heading[2]] };
    }
    if (this.startsDiff()) return { kind: "literal", lines: this.takeUntilGap() };
    if (this.startsQuote(line)) {
      const quoted = this.take((next) => QUOTE_MARK.test(next)).map((text) => text.replace(QUOTE_MARK, ""));
      return { kind: "quote", blocks: this.inner(quoted) };
    }
    if (startsTable(line, this.lines[this.at + 1])) {
      return { kind: "table", lines: this.take((next) => next.includes("|")) };
    }
    if (this.itemAt(line)) return { kind: "list", blocks: this.items() };
    return { kind: "paragraph", lines: this.take((next, at) => !this.interrupts(next, at)) };
  }

  /** @type {(line: string, at: number) => boolean} */
  interrupts(line, at) {
    return (
      !line.trim() ||
      !!fenceAt(line) ||
      !!this.headingAt(line) ||
      !!this.itemAt(line) ||
      this.startsQuote(line) ||
      startsTable(line, this.lines[at + 1])
    );
  }

  /** Takes the lines up to a blank one or a fence. In a document, a heading always starts a new section. */
  takeUntilGap() {
    return this.take((line) => !!line.trim() && !fenceAt(line) && !(this.place.isDocument && this.headingAt(line)));
  }

  /** Whether the paragraph that starts here must stay untouched. */
  startsDiff() {
    const from = this.at;
    if (from < this.checkedUntil) return false;
    const isDiff = looksLikeDiff(this.takeUntilGap());
    if (!isDiff) this.checkedUntil = this.at;
    this.at = from;
    return isDiff;
  }

  /** The items of the list that starts here. */
  items() {
    const isNumbered = (/** @type {string[]} */ start) => start[2] !== undefined;
    const first = /** @type {string[]} */ (this.itemAt(this.lines[this.at]));
    const items = [];
    /** @type {string[] | null} */
    let start = first;
    while (start && isNumbered(start) === isNumbered(first)) {
      items.push(this.located(this.item.bind(this, start)));
      start = this.itemAt(this.lines[this.at]);
      if (start && this.startsDiff()) break;
    }
    return items;
  }

  /**
   * @param {string[]} start what `ITEM` found in its first line
   * @returns {Pick<Block, "kind"> & Partial<Block>}
   */
  item([line, marker, number, text]) {
    /** @type {Fence | undefined} */
    let open = fenceAt(text);
    /** How far the open fence was moved left. Its lines move no further, or a diff's unchanged lines would lose their space. */
    let shift = marker.length;
    const isInside = (next = "") => !!next.trim() && indentOf(next) > indentOf(line);
    const lines = [text.replace(TASK, "")];
    this.take((next, at) => {
      // A fence's lines are the item's, however they are indented.
      if (!open && !isInside(next.trim() ? next : this.lines[at + 1])) return false;
      if (!open) shift = Math.min(marker.length, indentOf(next));
      const inner = outdent(next, shift);
      lines.push(inner);
      if (!open) open = fenceAt(inner);
      else if (closes(inner, open)) open = undefined;
      return true;
    });
    const box = TASK.exec(text)?.[1];
    return { kind: "item", number, task: box ? (box === " " ? "open" : "done") : undefined, blocks: this.inner(lines) };
  }
}

/** @param {string} text */
export const linesOf = (text) => text.split(/\r\n?|\n/);

/**
 * @param {string[]} lines
 * @param {{ isDocument: boolean }} options a review's content is a document, in which a single # starts a heading
 */
export const parseBlocks = (lines, { isDocument }) =>
  new BlockReader(lines, { first: 1, depth: 0, isDocument, tally: { blocks: 0 } }).all();
