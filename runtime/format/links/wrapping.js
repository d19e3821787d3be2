// Links that were broken into lines on the way.
import { damagedLink } from "../problems.js";

// What mail servers, quoting and terminals put beside a break: arrows, keyboard symbols and box drawing among it.
const MARK = String.raw`[!\\|>\u2190-\u21ff\u2300-\u23ff\u2500-\u259f]`;
const MARK_AT_START = new RegExp(`^${MARK}`);
const MARK_AT_END = new RegExp(`${MARK}$`);

/** Stands for a break with a mark beside it, until it is known whether that lies inside the link. */
const MARKED_BREAK = "\0";

/**
 * Mail writes `=` before a break that it adds. One that ends a whole key is the link's own.
 * @type {(before: string, next: string) => boolean}
 */
const isSoftBreak = (before, next) =>
  before.endsWith("=") && !(/(^|&|&amp;)\w{1,32}=$/.test(before) && !/^\w*=/.test(next));

/**
 * The fragment in one line, and whether it had several.
 * @param {string} received
 */
export function joinLines(received) {
  const lines = received
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.length > 1 ? { fragment: joined(lines), wrapped: true } : { fragment: lines[0] ?? "", wrapped: false };
}

/** @param {string[]} lines */
function joined(lines) {
  // A packed link's reader skips each `=`, and has a checksum.
  const isPacked = lines.slice(0, 2).join("").startsWith("z=");
  let tail = "";
  const parts = lines.map((line, index) => {
    const next = lines[index + 1];
    if (next === undefined) return line;
    // Prose on the line after the closer must not run into it.
    if (/&(amp;)?end$/.test(line)) return `${line} `;
    const soFar = tail + line;
    tail = soFar.length > 40 ? `…${soFar.slice(-40)}` : soFar;
    const isMarked = MARK_AT_END.test(line) || MARK_AT_START.test(next) || (!isPacked && isSoftBreak(tail, next));
    return isMarked ? line + MARKED_BREAK : line;
  });
  return parts.join("");
}

/**
 * The mark may be the link's own or the wrapper's, so neither keeping nor dropping it is safe.
 * @param {string} inside the link up to its end
 */
export function rejectMarkedBreak(inside) {
  if (inside.includes(MARKED_BREAK)) {
    throw damagedLink('A mail server or terminal broke the link into lines, and added marks such as "=", "!" or "|".');
  }
}
