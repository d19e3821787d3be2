import { endOfJson, goesOn, parseUncheckedJson } from "../json.js";
import { cutLink, damagedLink } from "../problems.js";
import { unescapeAscii, unescapeText } from "./escapes.js";
import { rejectMarkedBreak } from "./wrapping.js";

/**
 * @param {string} fragment starts with `{` or `%7B`
 * @returns {unknown}
 */
export function readJsonLink(fragment) {
  let escaped = /^.*(\}|%7D)/is.exec(fragment)?.[0] ?? "";
  // Whatever escaped the opening brace would have escaped every space too. After the JSON, a space starts prose.
  const gap = escaped[0] === "%" ? escaped.search(/\s/) : -1;
  if (gap >= 0 && !endOfJson(unescapeAscii(escaped.slice(0, gap)))) throw damagedLink("The link has a gap in it.");
  // Python's quote_plus leaves neither of these behind.
  if (!/%20|:/.test(escaped)) escaped = escaped.replaceAll("+", " ");
  const text = unescapeText(escaped);
  // It would have escaped every `%` as well.
  if (text === undefined || (escaped[0] === "%" && /%(?![\da-f]{2})/i.test(escaped))) {
    throw damagedLink("A % escape is broken.");
  }
  const end = endOfJson(text);
  if (!end) throw cutLink();
  if (goesOn(text.slice(end))) throw damagedLink("The JSON closes too early.");
  rejectMarkedBreak(text.slice(0, end));
  return parseUncheckedJson(text.slice(0, end));
}
