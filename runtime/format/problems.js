/** @import { Problem } from "./model.js" */
import { LIMITS } from "./table.js";

/** Damage that leaves nothing to validate. Thrown by the readers and caught in links/index.js. */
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
export function rejectIfTooLarge(text) {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) throw tooLarge();
}

/** @type {(text: string, most: number) => string} */
function shortened(text, most) {
  const start = [...text.slice(0, 2 * most)].slice(0, most).join("");
  return start.length < text.length ? `${start}…` : text;
}

/**
 * Quotes an author's text for a message, kept short.
 * @param {unknown} value
 */
export const quote = (value) => shortened(JSON.stringify(value), 60);

const LONGEST_POINTER = 300;

/**
 * A JSON Pointer, one step further.
 * @type {(pointer: string, key: string) => string}
 */
export const step = (pointer, key) => `${pointer}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;

/**
 * The position of each of a pointer's steps among its siblings. A missing key comes after its object's others.
 * @param {string} pointer
 * @param {any} definition
 */
function positionsOf(pointer, definition) {
  let node = definition;
  const steps = pointer.split("/").slice(1);
  return steps.map((escaped) => {
    const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
    const position = Array.isArray(node) ? Number(key) : Object.keys(node ?? {}).indexOf(key);
    node = node?.[key];
    return position >= 0 ? position : Number.MAX_SAFE_INTEGER;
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

/** @type {(problems: Problem[], definition: unknown) => Problem[]} */
export const inDocumentOrder = (problems, definition) =>
  problems
    .map((problem) => ({ problem, positions: positionsOf(problem.pointer, definition) }))
    .sort((a, b) => comparePositions(a.positions, b.positions))
    .map(({ problem }) => problem);

/** Collects a definition's problems and ignored keys. It keeps the first 100 of each, so that its size is bounded. */
export class Report {
  /** @type {Problem[]} */
  problems = [];
  /** How many problems were met, with those that were not kept. */
  count = 0;
  /** @type {Set<string>} */
  ignored = new Set();

  isFull() {
    return this.count >= LIMITS.problems;
  }

  /** @type {(code: string, pointer: string, message: string) => undefined} */
  problem(code, pointer, message) {
    if (!this.isFull()) this.problems.push({ code, pointer: shortened(pointer, LONGEST_POINTER), message });
    this.count++;
  }

  /** @type {(pointer: string) => undefined} */
  ignore(pointer) {
    if (this.ignored.size < LIMITS.problems) this.ignored.add(shortened(pointer, LONGEST_POINTER));
  }
}
