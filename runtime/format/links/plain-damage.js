// Damage to a plain link that would otherwise open as another form. A plain link has no checksum.
import { damagedLink, quote, Unreadable } from "../problems.js";
import { unescapeText } from "./escapes.js";
import { firstKeyAmong } from "./plain-keys.js";

// Such a key would become part of the text before it. "Cats & other", with a space on both sides, is text.
const KEY_AFTER_GAP = /&(?:%20|%3E|>)+(\w+)(?==|&|$)/g;

// After "% ", only the escapes that a writer makes count, so that "10% added" stays text.
const GAP_IN_ESCAPE = /%[\da-f](%20)+[\da-f]|%(%20)+([2-7][\da-f]|0[9ad]|[c-f][\da-f]%[89ab])/i;

// In a web address that keeps its own slashes, an escaped delimiter is the address's.
const ESCAPE_OF_ADDRESS = /:\/\/[^&+:]*%25(2[cf]|3[adf]|40)/i;

/** @param {string} body */
const mixesSpaces = (body) => body.includes("+") && body.includes("%20");

/**
 * If the body is what a valid one becomes when each `%` is escaped again, the first escape that was. Escapes of other
 * than ASCII prove nothing, since a browser adds them afterwards.
 * @param {string} body
 */
function escapeThatWasEscaped(body) {
  if (/%(?!25)[0-7][\da-f]/i.test(body) || ESCAPE_OF_ADDRESS.test(body)) return undefined;
  const once = body.replaceAll("%25", "%");
  if (mixesSpaces(once) || unescapeText(once) === undefined) return undefined;
  return /%25([\da-f]{2})/i.exec(body)?.[1];
}

/** @param {string} body the pairs before `&end`, with raw spaces escaped */
export function rejectDamage(body) {
  if (mixesSpaces(body)) {
    throw new Unreadable(
      "mixed_spaces",
      "The link mixes + with %20 or raw spaces. Write a space as +, a plus as %2B, and an address's own %20 as %2520.",
    );
  }
  const afterGap = firstKeyAmong(body.replaceAll("%20&", "%20 ").matchAll(KEY_AFTER_GAP));
  if (afterGap) throw damagedLink(`Line wrapping put a gap before ${quote(afterGap)}.`);
  if (GAP_IN_ESCAPE.test(body)) throw damagedLink("A % escape has a gap in it. Write a percent sign as %25.");
  if (!/=(?!3D)/.test(body)) throw damagedLink('A mail program wrote each "=" as "=3D".');
  const digits = body.includes("%25") && escapeThatWasEscaped(body);
  if (digits) {
    const advice = `write that as %25%${digits.charCodeAt(0).toString(16)}${digits[1]}`;
    throw damagedLink(`The link was escaped twice. If its text really holds %${digits}, ${advice}.`);
  }
}
