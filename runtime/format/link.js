/** @import { Problem, Reading } from "../model.js" */
import { validate } from "./definition.js";
import { unescapeAscii } from "./escapes.js";
import { parseJson } from "./json.js";
import { readJsonLink } from "./json-link.js";
import { readPackedLink } from "./packed-link.js";
import { FORM_KEYS, isPlainKey, readPlainLink } from "./plain-link.js";
import { cutLink, damagedLink, MAX_BYTES, tooLarge, Unreadable } from "./problems.js";

/**
 * Whether the fragment is empty or names a place in the guide. The first letters of a link are a cut link.
 * @param {string} fragment
 */
export const isAnchor = (fragment) =>
  !fragment || (/^[\w-]+$/.test(fragment) && !["z", ...FORM_KEYS].some((key) => key.startsWith(fragment)));

/**
 * What stands before the closing `&end` of a plain or packed link.
 * @param {string} fragment
 */
function beforeCloser(fragment) {
  const closer = [...fragment.matchAll(/&(amp;)?end(?![a-zA-Z\d+])/g)].pop();
  if (!closer) throw cutLink();
  const unescaped = (/** @type {string} */ text) => (closer[1] ? text.replaceAll("&amp;", "&") : text);
  for (const [, key] of unescaped(fragment.slice(closer.index + closer[0].length)).matchAll(/&(\w+)/g)) {
    if (isPlainKey(key)) throw damagedLink(`"&${key}" comes after "&end", which must be last.`);
  }
  return unescaped(fragment.slice(0, closer.index));
}

/**
 * @param {string} received
 * @param {Problem[]} problems gains those that still leave a definition to validate
 * @returns {Promise<unknown>}
 */
async function decode(received, problems) {
  if (received.length > 6 * MAX_BYTES) throw tooLarge();
  const lines = received.split(/[\r\n]+/).map((line) => line.trim());
  if (lines.slice(0, -1).some((line) => line.length > 900 && line.endsWith("!"))) {
    throw damagedLink('A mail server broke the link with "!".');
  }
  // Prose on the line after the closer must not run into it.
  let fragment = lines.map((line) => line.replace(/&(amp;)?end$/, "$& ")).join("");
  if (/^(%257B|id%3D|z%3D)/i.test(fragment)) fragment = unescapeAscii(fragment);
  const wrapped = lines.filter(Boolean).length > 1;

  // With raw spaces in the text, a line break may stand for one: leave the breaks to the JSON parser.
  if (/^(\{|%7B)/i.test(fragment))
    return readJsonLink(wrapped && /^\{.* /s.test(fragment) ? received.trim() : fragment);
  if (!/^\w+=/.test(fragment)) {
    throw /^[\w%]{0,11}$/.test(fragment) ? cutLink() : damagedLink('After "#" must come "id=", "z=" or JSON.');
  }
  const body = beforeCloser(fragment);
  if (body.startsWith("z=")) return readPackedLink(body.slice(2));
  if (wrapped && body.includes(" ")) throw damagedLink("The link has both raw spaces and line breaks.");
  return readPlainLink(body.replaceAll(" ", "%20"), problems);
}

/**
 * @param {(problems: Problem[]) => unknown} getDefinition
 * @returns {Promise<Reading>}
 */
async function read(getDefinition) {
  /** @type {Problem[]} */
  const problems = [];
  try {
    return validate(await getDefinition(problems), problems);
  } catch (error) {
    if (error instanceof Unreadable) return { problems: [error.problem] };
    throw error;
  }
}

/** @param {string} fragment without the `#` */
export const readFragment = (fragment) => read((problems) => decode(fragment, problems));

/**
 * Reads what a person pastes: a link, its fragment, or a bare JSON definition.
 * @param {string} pasted
 */
export function readPasted(pasted) {
  const text = pasted.trim();
  if (/^\{\s*["}]/.test(text)) return read(() => parseJson(text));
  if (/^(\{|%7B|\w+=)/i.test(text)) return readFragment(text);
  // In `[title](link)` the title may hold a `#`, or the link a second time.
  const link = text.slice(text.startsWith("[") ? text.indexOf("](") + 1 : 0);
  const [, fragment = link] = /(?:#|%23)(?=\s*(?:[{%]|\w+\s*(?:=|%3D)))(.*)/is.exec(link) ?? /#(.*)/s.exec(link) ?? [];
  return readFragment(fragment);
}
