// The keys of a plain link.
/** @import { KeyRow, Scope } from "../model.js" */
import { keyIn, unsupportedKey } from "../keys.js";
import { nearest, normalised, typoOf } from "../spelling.js";
import { KEYS, TYPES } from "../table.js";
import { typeNamed } from "../types/index.js";

/**
 * What a pair's key stands for.
 * @typedef {object} PlainKey
 * @property {Scope[]} scopes the objects that it can belong to
 * @property {string} name its key in the definition
 * @property {KeyRow} row
 */

/** @type {Map<string, PlainKey>} */
const PLAIN_KEYS = new Map();
/** @type {string[]} */
const NAMES = [];
for (const [scope, keys] of Object.entries(KEYS)) {
  for (const [name, row] of Object.entries(keys)) {
    if (!row.plain) continue;
    const scopes = PLAIN_KEYS.get(normalised(row.plain))?.scopes ?? [];
    if (!scopes.length) NAMES.push(row.plain);
    PLAIN_KEYS.set(normalised(row.plain), { scopes: [...scopes, /** @type {Scope} */ (scope)], name, row });
  }
}

/** The keys that spell a repeat's `prefill`, value by value. */
const TABLE_KEYS = ["entry", "cell", "also"];
NAMES.push(...TABLE_KEYS);

/** @param {string} word */
export const tableKey = (word) => TABLE_KEYS.find((key) => key === normalised(word));

const FLAGS = [...NAMES.filter((name) => PLAIN_KEYS.get(normalised(name))?.row.holds === "flag"), "done"];

/** @param {string} word */
export const isDone = (word) => normalised(word) === "done";

/** @type {(word: string) => PlainKey | undefined} */
export function plainKey(word) {
  const own = PLAIN_KEYS.get(normalised(word));
  const found = keyIn("question", word);
  if (own || !found) return own;
  if (found.name === "showIf") return PLAIN_KEYS.get("if");
  // An alias keeps its spelling, since validation must see whether it fits the question's type.
  return found.key.plain === found.name ? { scopes: ["question"], name: word, row: found.key } : undefined;
}

/**
 * Whether a bare word after `&` is a flag or a typo of one, rather than text such as the D of R&D.
 * @param {string} word
 */
export const looksLikeFlag = (word) => !!typoOf(word, FLAGS);

/**
 * The first word that is a key. Where no key should be, it shows that the link is damaged.
 * @param {Iterable<string[]>} matches each with its word as the first group
 */
export function firstKeyAmong(matches) {
  for (const [, word] of matches)
    if (typeNamed(word) || isDone(word) || tableKey(word) || PLAIN_KEYS.has(normalised(word))) return word;
  return undefined;
}

/**
 * How to mend a pair that is not understood.
 * @param {string} word its key
 * @param {boolean} mayBeText whether its `&` may belong to the text before it
 */
export function adviceOnKey(word, mayBeText) {
  const names = [...NAMES, "done", ...Object.keys(TYPES)];
  if (isDone(word)) return 'Write "done" without a value.';
  if (typeNamed(word) || tableKey(word) || plainKey(word)) return `Give it a value, or in text write & as %26.`;
  const typo = typoOf(word, names);
  const advice = unsupportedKey(word)?.advice ?? (typo && `Write "${typo}".`);
  if (advice) return advice;
  return mayBeText
    ? "In text, write & as %26."
    : `The nearest valid name is "${nearest(word, names)}". A question starts like text=ID.`;
}
