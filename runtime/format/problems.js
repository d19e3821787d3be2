/** @import { Problem } from "./model.js" */

/** Damage that leaves nothing to validate. Thrown by the readers and caught in link.js. */
export class Unreadable extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    /** @type {Problem} */
    this.problem = { code, pointer: "", message };
  }
}

export const MAX_BYTES = 1 << 20;

export const cutLink = () =>
  new Unreadable("cut_link", "The link's end is missing. Send it again whole, or split the form into shorter links.");

/** @param {string} cause */
export const damagedLink = (cause) => new Unreadable("damaged_link", `${cause} Build the link again.`);

export const tooLarge = () => new Unreadable("too_large", "The definition is over 1 MiB. Split the form.");

/** @param {string} text */
export function refuseIfTooLarge(text) {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) throw tooLarge();
}

/**
 * Quotes a stranger's text for a message, kept short.
 * @param {unknown} value
 */
export const quote = (value) => JSON.stringify(value).replace(/^(.{60}).+/su, "$1…");

/**
 * The position of each of a pointer's steps among its siblings. A missing key comes after its object's others.
 * @param {string} pointer
 * @param {any} definition
 */
function positionsOf(pointer, definition) {
  let node = definition;
  const steps = pointer.split("/").slice(1);
  return steps.map((key) => {
    const position = Array.isArray(node) ? Number(key) : Object.keys(node ?? {}).indexOf(key);
    node = node?.[key];
    return position < 0 ? Number.MAX_SAFE_INTEGER : position;
  });
}

/**
 * The first step that differs decides. An object comes before what is inside it.
 * @type {(a: number[], b: number[]) => number}
 */
function comparePositions(a, b) {
  const step = a.findIndex((position, at) => at < b.length && position !== b[at]);
  return step < 0 ? a.length - b.length : a[step] - b[step];
}

/**
 * @param {Problem[]} problems
 * @param {unknown} definition
 */
export const inDocumentOrder = (problems, definition) =>
  problems
    .map((problem) => ({ problem, positions: positionsOf(problem.pointer, definition) }))
    .sort((a, b) => comparePositions(a.positions, b.positions))
    .map(({ problem }) => problem);
