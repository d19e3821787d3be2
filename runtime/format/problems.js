/** @import { Problem } from "../model.js" */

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
 * Sorts by where each pointer leads in the definition. A missing key comes after its object's others.
 * @param {Problem[]} problems
 * @param {any} definition
 */
export function inDocumentOrder(problems, definition) {
  const placed = problems.map((problem) => {
    let node = definition;
    let place = "";
    for (const key of problem.pointer.split("/").slice(1)) {
      const index = Array.isArray(node) ? +key : Object.keys(node ?? {}).indexOf(key);
      place += `${index < 0 ? 9999999 : index}`.padStart(7, "0");
      node = node?.[key];
    }
    return { problem, place };
  });
  return placed.sort((a, b) => +(a.place > b.place) - +(a.place < b.place)).map(({ problem }) => problem);
}
