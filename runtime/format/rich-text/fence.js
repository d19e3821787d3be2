// Fenced blocks: code, diffs and pictures.
/** @import { Piece } from "./pieces.js" */
import { weightOfPicture } from "./picture-weight.js";
import { piece, withInvisiblesMarked } from "./pieces.js";

const FENCE = /^( *)(`{3,}|~{3,})(.*)/s;
/** In elements. A heavier picture is shown as code. */
const HEAVIEST_PICTURE = 10_000;
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** @typedef {{ indent: number, marker: string, language: string }} Fence */

/** @type {(line: string) => Fence | undefined} */
export function fenceAt(line) {
  const [, indent, marker, language] = FENCE.exec(line) ?? [];
  if (!marker || language.includes(marker[0])) return undefined;
  return { indent: indent.length, marker, language: language.trim().toLowerCase() };
}

/** @param {Fence} fence */
export const holdsDiff = ({ language }) => language === "diff" || language === "patch";

/** @type {(line: string, open: Fence) => boolean} */
export function closes(line, open) {
  const fence = fenceAt(line);
  // In a diff, a line that starts with one more space is an unchanged line of the file.
  const deepest = open.indent + (holdsDiff(open) ? 0 : 3);
  return !!fence && fence.marker.startsWith(open.marker) && !fence.language && fence.indent <= deepest;
}

/** @type {(line: string, isDiff: boolean) => Piece} */
export const codeLine = (line, isDiff) =>
  piece((isDiff && { "+": "ins", "-": "del" }[line[0]]) || "span", withInvisiblesMarked(`${line}\n`));

/** @type {(lines: string[], isDiff: boolean) => Piece} */
function codeBlock(lines, isDiff) {
  const rows = lines.map((line) => codeLine(line, isDiff));
  // A diff wraps. Other text keeps its columns, and what scrolls must be in reach of the keyboard.
  return piece("pre", rows, isDiff ? { class: "diff" } : { tabindex: "0" });
}

/**
 * What it takes to draw SVG as an image, in which it can neither run nor load anything. None if it is too heavy.
 * @param {string} written
 */
export function svgImage(written) {
  const svg = /\sxmlns\s*=/.test(written) ? written : written.replace("<svg", `<svg xmlns="${SVG_NAMESPACE}"`);
  const weight = weightOfPicture(svg);
  if (Number.isNaN(weight) || weight > HEAVIEST_PICTURE) return undefined;
  const title = /<title\b[^<>]*>([^<]*)/.exec(svg)?.[1].trim() ?? "";
  const alt = title.replace(/&(amp|lt|gt|quot|apos);/g, (_, name) => ENTITIES[name]);
  return { weight, attributes: { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt } };
}

/** @param {string[]} lines */
function picture(lines) {
  const [image, code] = [svgImage(lines.join("\n").trim()), codeBlock(lines, false)];
  return image ? { tag: "img", ...image, children: [code] } : code;
}

/** @type {(fence: Fence, lines: string[]) => Piece} */
export const fenced = (fence, lines) =>
  fence.language === "picture" ? picture(lines) : codeBlock(lines, holdsDiff(fence));
