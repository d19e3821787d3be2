// Parses a description into blocks.
/** @import { Piece } from "./pieces.js" */
import { closes, fenceAt, fenced } from "./fence.js";
import { inline } from "./inline.js";
import { piece } from "./pieces.js";
import { startsTable, table } from "./table.js";

// A single # starts a shell's comment at least as often as a heading.
const HEADING = /^#{2,6} +(\S.*)/s;
const ITEM = /^( {0,3}(?:[-*]|(\d{1,6})[.)]) +)(.*)/s;
const DEEPEST_LIST = 6;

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
  return has(/^(\+ |@@ )/) || (has(/^\+/) && has(/^-/));
}

/** @param {string} line */
const continuesParagraph = (line) => !!line.trim() && !fenceAt(line);

/** Reads one block after another from a list of lines. */
class Blocks {
  at = 0;
  /** The lines before this one are known to be no diff. */
  checkedUntil = 0;

  /**
   * @param {string[]} lines
   * @param {number} depth how many lists they stand in
   */
  constructor(lines, depth) {
    this.lines = lines;
    this.depth = depth;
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

  /** @param {string} [line] */
  itemAt(line = "") {
    return this.depth < DEEPEST_LIST ? ITEM.exec(line) : null;
  }

  /** @returns {Piece[]} */
  all() {
    const blocks = [];
    while (this.at < this.lines.length) {
      if (this.lines[this.at].trim()) blocks.push(this.block());
      else this.at++;
    }
    return blocks;
  }

  /** @returns {Piece} */
  block() {
    const line = this.lines[this.at];
    const fence = fenceAt(line);
    if (fence) {
      const [, ...inside] = this.take((next) => !closes(next, fence));
      this.at++;
      return fenced(
        fence,
        inside.map((text) => outdent(text, fence.indent)),
      );
    }
    if (this.startsDiff()) return piece("p", [this.take(continuesParagraph).join("\n")]);
    const heading = HEADING.exec(line);
    if (heading) {
      this.at++;
      return piece("h2", inline(heading[1]));
    }
    if (startsTable(line, this.lines[this.at + 1])) return table(this.take((next) => next.includes("|")));
    if (this.itemAt(line)) return this.list();
    return piece("p", inline(this.take((next, at) => !this.interrupts(next, at)).join("\n")));
  }

  /** @type {(line: string, at: number) => boolean} */
  interrupts(line, at) {
    return (
      !line.trim() ||
      !!fenceAt(line) ||
      HEADING.test(line) ||
      !!this.itemAt(line) ||
      startsTable(line, this.lines[at + 1])
    );
  }

  /** Whether the paragraph that starts here must stay untouched. */
  startsDiff() {
    const from = this.at;
    if (from < this.checkedUntil) return false;
    const isDiff = looksLikeDiff(this.take(continuesParagraph));
    if (!isDiff) this.checkedUntil = this.at;
    this.at = from;
    return isDiff;
  }

  list() {
    const isNumbered = (/** @type {string[]} */ item) => item[2] !== undefined;
    const first = /** @type {string[]} */ (this.itemAt(this.lines[this.at]));
    const items = [];
    /** @type {string[] | null} */
    let item = first;
    while (item && isNumbered(item) === isNumbered(first)) {
      items.push(this.item(item));
      item = this.itemAt(this.lines[this.at]);
      if (item && this.startsDiff()) break;
    }
    return piece(isNumbered(first) ? "ol" : "ul", items);
  }

  /** @param {string[]} item */
  item([line, marker, number, text]) {
    /** @type {ReturnType<typeof fenceAt>} */
    let open = fenceAt(text);
    /** How far the open fence was moved left. Its lines move no further, or a diff's unchanged lines would lose their space. */
    let shift = marker.length;
    const isInside = (next = "") => !!next.trim() && indentOf(next) > indentOf(line);
    const lines = [text];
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
    const blocks = new Blocks(lines, this.depth + 1).all();
    const unwrapped = blocks.flatMap((block, index) =>
      !index && typeof block !== "string" && block.tag === "p" ? block.children : block,
    );
    return piece("li", unwrapped, number ? { value: number } : {});
  }
}

/** @param {string} description */
export const parseRichText = (description) => new Blocks(description.split(/\r\n?|\n/), 0).all();
