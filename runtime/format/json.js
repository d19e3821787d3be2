import { refuseIfTooLarge, Unreadable } from "./problems.js";

const MAX_DEPTH = 16;

/**
 * The index just past the first object or list in `text`, or 0 if it never closes.
 * @param {string} text
 */
export function endOfJson(text) {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += +(char === "\\");
    else if ("{[".includes(char) && ++depth > MAX_DEPTH) {
      throw new Unreadable("too_deep", `Nest the JSON at most ${MAX_DEPTH} deep.`);
    } else if ("}]".includes(char) && --depth === 0) return at + 1;
  }
  return 0;
}

/**
 * @param {string} text
 * @returns {unknown}
 */
export function parseJson(text) {
  refuseIfTooLarge(text);
  endOfJson(text);
  try {
    return JSON.parse(text, (key, value) => {
      // JSON.parse lets these through; no other reader of the same link would.
      if (/\p{Cs}/u.test(typeof value === "string" ? key + value : key)) throw Error("half a surrogate pair");
      if (value === Infinity || value === -Infinity) throw Error("number out of range");
      return value;
    });
  } catch (error) {
    throw new Unreadable("bad_json", `The definition is not valid JSON: ${/** @type {Error} */ (error).message}`);
  }
}
