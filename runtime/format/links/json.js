import { endOfJson, goesOn, parseUncheckedJson } from "../json.js";
import { cutLink, damagedLink } from "../problems.js";
import { unescapeText } from "./escapes.js";
import { refuseMarkedBreak } from "./wrapping.js";

/**
 * @param {string} fragment starts with `{` or `%7B`
 * @returns {unknown}
 */
export function readJsonLink(fragment) {
  let escaped = /^.*(\}|%7D)/is.exec(fragment)?.[0] ?? "";
  // Python's quote_plus leaves neither of these behind.
  if (!/%20|:/.test(escaped)) escaped = escaped.replaceAll("+", " ");
  const text = unescapeText(escaped);
  // Whatever escaped the opening brace would have escaped every `%` too.
  if (text === undefined || (escaped[0] === "%" && /%(?![\da-f]{2})/i.test(escaped))) {
    throw damagedLink("A % escape is broken.");
  }
  const end = endOfJson(text);
  if (!end) throw cutLink();
  if (goesOn(text.slice(end))) throw damagedLink("The JSON closes too early.");
  refuseMarkedBreak(text.slice(0, end));
  return parseUncheckedJson(text.slice(0, end));
}
