// Calls into the Rust library, which takes text and gives JSON.
import * as native from "native";
import bytes from "native-bytes";
import { FormError } from "./errors.js";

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
export function call(work, ...given) {
  // Only the first call compiles it.
  native.initSync({ module: bytes });
  const texts = given.map((one) => asText(one).slice(0, PAST_THE_LIMIT));
  const { value, problems, message } = JSON.parse(work(...texts));
  if (problems) throw new FormError(message, problems);
  return value;
}
