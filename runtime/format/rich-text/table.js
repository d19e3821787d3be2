// Pipe tables.
/** @import { Piece } from "./pieces.js" */
import { inline } from "./inline.js";
import { piece } from "./pieces.js";

// A pipe stays text when it is escaped or stands in code.
const CELL = /((?:\\\||`[^`]{0,200}`|[^|])*)\|/gy;
const RULE = /^(:?)-+(:?)$/;

/** @param {string} line */
function cellsOf(line) {
  const bare = line.trim().replace(/^\|/, "");
  const closed = /(^|[^\\])\|$/.test(bare) ? bare : `${bare} |`;
  return [...closed.matchAll(CELL)].map(([, cell]) => cell.trim().replaceAll("\\|", "|"));
}

/** @type {(line: string, next?: string) => boolean} */
export const startsTable = (line, next = "") =>
  line.includes("|") && next.includes("|") && /^[\s|:-]+$/.test(next) && cellsOf(next).every((cell) => RULE.test(cell));

/**
 * With uneven rows it stays text, since no cell may be dropped or put under the wrong heading.
 * @param {string[]} lines
 * @returns {Piece}
 */
export function table(lines) {
  const [head, rules, ...body] = lines.map(cellsOf);
  if ([rules, ...body].some((cells) => cells.length !== head.length)) return piece("p", [lines.join("\n")]);
  const alignments = rules.map((rule) =>
    rule.endsWith(":") ? { class: rule.startsWith(":") ? "middle" : "end" } : undefined,
  );
  /** @type {(cells: string[], tag: string) => Piece} */
  const row = (cells, tag) =>
    piece(
      "tr",
      cells.map((cell, column) => piece(cell ? tag : "td", inline(cell), alignments[column])),
    );
  const parts = [
    piece("thead", [row(head, "th")]),
    piece(
      "tbody",
      body.map((cells) => row(cells, "td")),
    ),
  ];
  return piece("div", [piece("table", parts)], { class: "scrolls", tabindex: "0" });
}
