/** @import { Problem, Reading } from "../model.js" */
import { validate } from "../definition/index.js";
import { parseUncheckedJson } from "../json.js";
import { cutLink, damagedLink, MAX_BYTES, tooLarge, Unreadable } from "../problems.js";
import { unescapeAscii } from "./escapes.js";
import { readJsonLink } from "./json.js";
import { readPackedLink } from "./packed.js";
import { findInPasted } from "./pasted.js";
import { readPlainLink } from "./plain.js";
import { strayKey } from "./plain-keys.js";
import { joinLines, refuseMarkedBreak } from "./wrapping.js";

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
  const late = strayKey(unescaped(fragment.slice(closer.index + closer[0].length)).matchAll(/&(\w+)/g), body);
  if (late) throw damagedLink(`"&${late}" comes after "&end", which must be last.`);
  return body;
}

/**
 * @param {string} received
 * @param {Problem[]} problems gains those that still leave a definition to validate
 * @returns {Promise<unknown>}
 */
async function decode(received, problems) {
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
  refuseMarkedBreak(body);
  if (body.startsWith("z=")) return readPackedLink(body.slice(2));
  if (wrapped && body.includes(" ")) throw damagedLink("The link has both raw spaces and line breaks.");
  return readPlainLink(body.replaceAll(" ", "%20"), problems);
}

/**
 * @param {string} text
 * @param {(problems: Problem[]) => unknown} getDefinition
 * @param {Parameters<typeof validate>[2]} [options]
 * @returns {Promise<Reading>}
 */
async function read(text, getDefinition, options) {
  /** @type {Problem[]} */
  const problems = [];
  try {
    if (text.length > MAX_INPUT_LENGTH) throw tooLarge();
    return validate(await getDefinition(problems), problems, options);
  } catch (error) {
    if (error instanceof Unreadable) return { problems: [error.problem] };
    throw error;
  }
}

/** @param {string} fragment without the `#` */
export const readFragment = (fragment) => read(fragment, (problems) => decode(fragment, problems));

/**
 * Reads what a person pastes: a link, its fragment or a JSON definition, alone or inside a message.
 * @param {string} pasted
 * @param {Parameters<typeof validate>[2]} [options]
 */
export const readPasted = (pasted, options) =>
  read(
    pasted,
    (problems) => {
      const { json, fragment = "" } = findInPasted(pasted);
      return json === undefined ? decode(fragment, problems) : parseUncheckedJson(json);
    },
    options,
  );
