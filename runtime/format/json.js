import { keyIn, SCOPES } from "./keys.js";
import { damagedLink, quote, rejectIfTooLarge, Unreadable } from "./problems.js";

const MAX_DEPTH = 16;
const LONE_SURROGATE = /\p{Cs}/u;

// What wrapping and quoting leave inside a word.
const GAPS = /[\s>|!+"'\u2500-\u259f]/g;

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
    else if (inString) {
      if (char === "\\") at++;
    } else if ("{[".includes(char) && ++depth > MAX_DEPTH) {
      throw new Unreadable("too_deep", `Nest the JSON at most ${MAX_DEPTH} deep.`);
    } else if ("}]".includes(char) && --depth === 0) return at + 1;
  }
  return 0;
}

/**
 * Whether what follows a closed object is more of it, as after a stray brace, and not prose.
 * @param {string} rest
 */
export const goesOn = (rest) => /^\s*,\s*["{]/.test(rest);

/** @param {string} text */
const hasComment = (text) => /\/[/*]/.test(text.replace(/\\./g, "").replace(/"[^"]*"?/g, ""));

/**
 * Throws on what JSON.parse lets through, and no other reader of the same link would. A reviver is far slower.
 * @type {(value: unknown, onKey?: (key: string) => void) => void}
 */
function checkParsed(value, onKey) {
  if (typeof value === "string") {
    if (LONE_SURROGATE.test(value)) throw Error("half a surrogate pair");
  } else if (value === Infinity || value === -Infinity) throw Error("number out of range");
  else if (Array.isArray(value)) for (const item of value) checkParsed(item, onKey);
  else if (value && typeof value === "object") {
    for (const [key, inner] of Object.entries(value)) {
      checkParsed(key);
      // The keys in a prefill are the agent's own ids, such as "read only".
      checkParsed(inner, key === "prefill" ? undefined : onKey);
      onKey?.(key);
    }
  }
}

/**
 * @param {string} text
 * @param {(key: string) => void} [onKey]
 * @returns {unknown}
 */
export function parseJson(text, onKey) {
  rejectIfTooLarge(text);
  endOfJson(text);
  try {
    const parsed = JSON.parse(text);
    checkParsed(parsed, onKey);
    return parsed;
  } catch (error) {
    const cause = hasComment(text) ? "JSON takes no comments. Remove them." : /** @type {Error} */ (error).message;
    throw new Unreadable("bad_json", `The definition is not valid JSON: ${cause}`);
  }
}

/**
 * Parses JSON that came without a checksum. A gap in one of our keys shows that the text was wrapped, which may
 * have changed its values too.
 * @param {string} text
 */
export function parseUncheckedJson(text) {
  /** @type {string | undefined} */
  let splitKey;
  const definition = parseJson(text, (key) => {
    const whole = key.replace(GAPS, "");
    if (whole !== key && SCOPES.some((scope) => keyIn(scope, whole)?.name === whole)) splitKey = key;
  });
  if (splitKey) throw damagedLink(`The key ${quote(splitKey)} has a gap in it, as line wrapping leaves.`);
  return definition;
}
