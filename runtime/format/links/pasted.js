// Finds the link or the definition in a pasted message.
import { endOfJson, goesOn } from "../json.js";
import { Unreadable } from "../problems.js";

const BARE_FRAGMENT = /^(\{|%7B|\w+=)/i;
const LINK_START = /(?:#|%23)(?=\s*(?:[{%]|\w+\s*(?:=|%3D)))/i;
const JSON_START = /\{\s*["'}/]/;
const YAML = /^[ -]*(questions|title|label):/m;

// The margins of a quotation or of a terminal's frame.
const LEFT_MARGIN = /^[ \t]*[>|\u2500-\u259f][>|\u2500-\u259f \t]*/;
const RIGHT_EDGE = /[|\u2500-\u259f]$/;

/**
 * The text from `start` on. The line in which it starts shows which margins the next lines have.
 * @param {string} text
 * @param {number} start
 */
function withoutMargins(text, start) {
  const before = text.slice(0, start);
  const margin = LEFT_MARGIN.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0].trim();
  if (!margin) return text.slice(start);

  const lines = text
    .slice(start)
    .split("\n")
    .map((line) => line.trim());
  const isFramed = !margin.startsWith(">") && RIGHT_EDGE.test(lines[0]);
  const inner = lines.map((line, index) => (index > 0 && line.startsWith(margin) ? line.slice(margin.length) : line));
  return inner.map((line) => (isFramed ? line.replace(RIGHT_EDGE, "") : line)).join("\n");
}

/**
 * The object that starts the text, without the prose or fence after it.
 * @param {string} text
 */
function leadingJson(text) {
  const end = endOfJson(text);
  const rest = text.slice(end);
  // Where the JSON is broken, the parser must see all of it to say so.
  const isBroken = !end || goesOn(rest) || /^\s*[{}\]]/.test(rest);
  return isBroken ? { json: text, rest: "" } : { json: text.slice(0, end), rest };
}

/**
 * @param {string} pasted
 * @returns {{ json?: string, fragment?: string }} one of the two
 */
export function findInPasted(pasted) {
  const whole = pasted.trim();
  if (whole.search(JSON_START) === 0) return leadingJson(whole);
  if (BARE_FRAGMENT.test(whole)) return { fragment: whole };

  // In `[title](link)` the title may hold a `#`, or the link a second time.
  const text = whole.slice(whole.startsWith("[") ? whole.indexOf("](") + 1 : 0);
  const link = LINK_START.exec(text);
  const jsonStart = text.search(JSON_START);
  if (jsonStart >= 0 && (!link || jsonStart < link.index)) {
    const { json, rest } = leadingJson(withoutMargins(text, jsonStart));
    if (!LINK_START.test(rest)) return { json };
  }
  if (link) return { fragment: withoutMargins(text, link.index + link[0].length) };
  if (YAML.test(text)) throw new Unreadable("bad_json", "This looks like YAML. Give the definition as JSON.");
  return { fragment: text.slice(text.indexOf("#") + 1) };
}
