// The three kinds of link, and the damage that they meet on the way.
/** @import { Reading, ReadOptions } from "../model.js" */
import { validate } from "../definition/index.js";
import { parseUncheckedJson } from "../json.js";
import { cutLink, damagedLink, MAX_BYTES, quote, Report, tooLarge, Unreadable } from "../problems.js";
import { unescapeAscii } from "./escapes.js";
import { readJsonLink } from "./json.js";
import { readPackedLink } from "./packed.js";
import { findInPasted } from "./pasted.js";
import { readPlainLink } from "./plain.js";
import { firstKeyAmong } from "./plain-keys.js";
import { joinLines, rejectMarkedBreak } from "./wrapping.js";

// Escapes make a link several times its definition's size.
const MAX_INPUT_LENGTH = 6 * MAX_BYTES;

/**
 * What stands before the closing `&end` of a plain or packed link.
 * @param {string} fragment
 */
function beforeCloser(fragment) {
  const closer = [...fragment.matchAll(/&(amp;)?end(?![a-zA-Z\d+])/g)].pop();
  if (!closer) throw cutLink();
  const unescaped = (/** @type {string} */ text) => (closer[1] ? text.replaceAll("&amp;", "&") : text);
  const body = unescaped(fragment.slice(0, closer.index));
  const late = firstKeyAmong(unescaped(fragment.slice(closer.index + closer[0].length)).matchAll(/&(\w+)/g));
  if (late) throw damagedLink(`${quote(`&${late}`)} comes after "&end", which must be last.`);
  return body;
}

/**
 * @param {string} received
 * @param {Report} report gains the problems that still leave a definition to validate
 * @returns {Promise<unknown>}
 */
async function decode(received, report) {
  const { fragment: joined, wrapped } = joinLines(received);
  const fragment = /^(%257B|id%3D|z%3D)/i.test(joined) ? unescapeAscii(joined) : joined;

  if (/^(\{|%7B)/i.test(fragment)) {
    // With raw spaces in the text, a line break may stand for one: leave the breaks to the JSON parser.
    const isAmbiguous = wrapped && fragment.startsWith("{") && fragment.includes(" ");
    return readJsonLink(isAmbiguous ? received.trim() : fragment);
  }
  if (!/^\w+=/.test(fragment)) {
    throw /^[\w%]{0,11}$/.test(fragment) ? cutLink() : damagedLink('After "#" must come "id=", "z=" or JSON.');
  }
  const body = beforeCloser(fragment);
  rejectMarkedBreak(body);
  if (body.startsWith("z=")) return readPackedLink(body.slice(2));
  if (wrapped && body.includes(" ")) throw damagedLink("The link has both raw spaces and line breaks.");
  return readPlainLink(body.replaceAll(" ", "%20"), report);
}

/**
 * @param {string} text
 * @param {ReadOptions | undefined} options
 * @param {(report: Report) => unknown} getDefinition
 * @returns {Promise<Reading>}
 */
async function read(text, options, getDefinition) {
  const report = new Report();
  try {
    if (text.length > MAX_INPUT_LENGTH) throw tooLarge();
    return validate(await getDefinition(report), options, report);
  } catch (error) {
    if (error instanceof Unreadable) return { problems: [error.problem] };
    throw error;
  }
}

/**
 * @param {string} fragment without the `#`
 * @param {ReadOptions} [options]
 */
export const readFragment = (fragment, options) => read(fragment, options, (report) => decode(fragment, report));

/**
 * Reads what a person pastes: a link, its fragment or a JSON definition, alone or inside a message.
 * @param {string} pasted
 * @param {ReadOptions} [options]
 */
export const readPasted = (pasted, options) =>
  read(pasted, options, (report) => {
    const { json, fragment = "" } = findInPasted(pasted);
    return json === undefined ? decode(fragment, report) : parseUncheckedJson(json);
  });
