/** @import * as Declared from "../package/index.js" */
import * as native from "native";
import bytes from "native-bytes";
import toolJson from "../../api/assets/tool.json" with { type: "json" };

export class FormError extends Error {
  name = "FormError";

  /**
   * @param {string} message
   * @param {Declared.Problem[]} problems
   */
  constructor(message, problems) {
    super(message);
    this.problems = problems;
  }
}

/** @param {unknown} given */
function asText(given) {
  if (typeof given === "string" || given instanceof URL) return `${given}`;
  // Bytes, a promise or a map would turn into JSON that says something else.
  if (given && typeof given === "object" && given.constructor && Symbol.toStringTag in given) {
    throw TypeError(`Give a string or a plain object, not a ${given.constructor.name}.`);
  }
  return JSON.stringify(given) ?? "";
}

// The library rejects a text of this length. More of it would only fill the Wasm's memory, which never shrinks.
const PAST_THE_LIMIT = 6 * 2 ** 20 + 1;

/** @type {(work: (...texts: string[]) => string, ...given: unknown[]) => any} */
function call(work, ...given) {
  // Only the first call compiles it.
  native.initSync({ module: bytes });
  const texts = given.map((one) => asText(one).slice(0, PAST_THE_LIMIT));
  const { value, problems, message } = JSON.parse(work(...texts));
  if (problems) throw new FormError(message, problems);
  return value;
}

/** @type {typeof Declared.check} */
export const check = (form) => call(native.check, form);

/** @type {typeof Declared.link} */
export const link = (form, base, format = "packed") => call(native.link, form, base, format);

/** @type {typeof Declared.decode} */
export const decode = (link) => call(native.decode, link);

/** @type {typeof Declared.read} */
export const read = (text, form) => call(native.read, text, form);

export const tool = toolJson;
