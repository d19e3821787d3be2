// Code, bold, italics, strike-through, links and colours within a line.
/** @import { Piece } from "./pieces.js" */
import { piece, withInvisiblesMarked, withSwatches } from "./pieces.js";

/** @param {(string | RegExp)[]} parts */
const joined = (...parts) => parts.map((part) => (typeof part === "string" ? part : part.source)).join("");

const CODE = /`(?<code>[^`\n]+)`/;
const CODE_WITH_BACKTICKS = /``(?<wide>(?:[^`\n]|`(?!`)){1,1000})``/;
// Emphasis has no space or slash just inside its marks, which keeps it clear of globs (`**/x`) and powers (`2**3`).
const BOLD = /\*\*(?![\s/])(?<bold>(?:(?![\s/]\*\*)[^*\n]|\*[^*\n]+\*){1,5000}?)\*\*(?![\w*])/;
// Italics start at the start of a word, and end at the end of one. So products (`2*3*4`), globs (`*.js`, `a/*/b`)
// and names (`__init__`, `snake_case_`) stay as they are. A mark inside code ends nothing.
const STARTS_ITALICS = /(?=[\p{L}\p{N}`"'“„«[])/u;
const STARRED = /(?<starred>(?:(?![\s/\\(=]\*)[^*`\n]|`[^`\n]+`){1,5000})/;
const UNDERSCORED = /(?<underscored>(?:(?![\s/\\(=]_)[^_`\n]|`[^`\n]+`){1,5000})/;
const AFTER_ITALICS = /(?![\p{L}\p{N}*_/(]|\.\w)/u;
/** @type {(mark: string, text: RegExp) => string} */
const italics = (mark, text) => joined(mark, STARTS_ITALICS, text, mark, AFTER_ITALICS);
const STRUCK = /~~(?![\s/])(?<struck>[^~\n]*[^~\s])~~(?![\w~])/;
const SCHEME = /https?:\/\//;
const BRACKETED = /\([^\s()]*\)/;
// A picture on the web is never loaded, so it is a link like any other. One that names a path stays as it is written.
const PICTURE = /!\[(?<alt>[^[\]\n]*)\]\((?<source>(?:data:image\/|cid:)[^()[\n]*(?:\([^()\n]*\)[^()[\n]*)*)\)/;
const TITLE = /(?:!\[(?<caption>[^[\]\n]*)|\[(?<title>[^[\]\n]+))\]/;
const TITLED_LINK = joined(TITLE, "\\((?<address>", SCHEME, "(?:[^\\s()[]|", BRACKETED, ")+)\\)");
// A bare address stops at East Asian punctuation too, and leaves a sentence's last mark out.
const IN_ADDRESS = /[^\s<>"`()[\]\u3000-\u303f\uff00-\uff65]/;
const ENDS_ADDRESS = /[\p{L}\d/=#_-]/u;
const BARE_LINK = joined(SCHEME, "(?:", IN_ADDRESS, "|", BRACKETED, ")*(?:", ENDS_ADDRESS, "|", BRACKETED, ")");
const EMPHASIS = [BOLD, italics("\\*", STARRED), italics("_", UNDERSCORED), STRUCK];
const INLINE = new RegExp(
  [CODE_WITH_BACKTICKS, CODE, ...EMPHASIS, PICTURE, TITLED_LINK, BARE_LINK].map((one) => joined(one)).join("|"),
  "gu",
);

const BEFORE_NO_ITALICS = /[\p{L}\p{N}\p{M}*_/\\.$)\]]$/u;
/** By the group of each emphasis, what it cannot follow. Safari before 16.4 has no lookbehind. */
const CANNOT_FOLLOW = Object.entries({
  bold: /[\w*/]$/,
  starred: BEFORE_NO_ITALICS,
  underscored: BEFORE_NO_ITALICS,
  struck: /[\w~]$/,
});

/** @param {string} text */
function markupIn(text) {
  const found = [];
  INLINE.lastIndex = 0;
  for (let match = INLINE.exec(text); match; match = INLINE.exec(text)) {
    const { groups = {}, index } = match;
    const before = text.slice(Math.max(0, index - 2), index);
    if (CANNOT_FOLLOW.some(([name, pattern]) => groups[name] && pattern.test(before))) INLINE.lastIndex = index + 1;
    else found.push(match);
  }
  return found;
}

/**
 * A link whose real host is always in sight.
 * @param {string} text
 * @param {string} address
 * @param {string} source shown as it is when the address is none
 * @returns {Piece[]}
 */
export function link(text, address, source) {
  try {
    const { href, origin, host } = new URL(address);
    const showsHost = text === origin || text.startsWith(`${origin}/`);
    return [piece("a", [text], { href }), ...(showsHost ? [] : [" ", piece("small", [`(${host})`], { dir: "ltr" })])];
  } catch {
    return [source];
  }
}

/** @param {string} code */
const codeSpan = (code) =>
  piece(
    "code",
    withSwatches(code).flatMap((part) => (typeof part === "string" ? withInvisiblesMarked(part) : part)),
  );

/**
 * @param {string} text
 * @returns {Piece[]}
 */
export function inline(text) {
  /** @type {Piece[][]} */
  const runs = [];
  let done = 0;
  for (const { 0: source, groups = {}, index } of markupIn(text)) {
    const { wide, code = wide?.replace(/^ (.+) $/s, "$1"), bold, struck, address } = groups;
    const italic = groups.starred ?? groups.underscored;
    runs.push(withSwatches(text.slice(done, index)));
    if (code) runs.push([codeSpan(code)]);
    else if (bold) runs.push([piece("strong", inline(bold))]);
    else if (italic) runs.push([piece("em", inline(italic))]);
    else if (struck) runs.push([piece("s", inline(struck))]);
    else if (groups.source) runs.push([{ tag: "span", source: groups.source, children: [groups.alt] }]);
    else runs.push(link(groups.title || groups.caption || (address ?? source), address ?? source, source));
    done = index + source.length;
  }
  return [...runs.flat(), ...withSwatches(text.slice(done))];
}
