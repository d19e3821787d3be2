// Reads content/format.json, the one table of types and keys. The other files here generate code from it.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Type
 * @property {string} about
 * @property {string} [gloss] explains the name in the JSON Schema
 * @property {string[]} [aliases]
 * @property {"text" | "list" | "flag" | "tick" | "count" | "none"} value the shape of its answer
 * @property {string[]} keys those that it takes beside the keys of every question
 * @property {string[]} [implies] flags that it does not take, but that say nothing new on it
 * @property {Record<string, number>} [most] its own limits for some keys
 * @property {true} [structure] it arranges other questions, so it cannot stand in a repeat
 * @property {true} [alone] it brings its own value, so it takes no default or prefill, and cannot stand in a repeat
 * @property {true} [startsEmpty] only the person can give its value, so it takes no default or prefill
 * @property {true} [typed] it is answered by typing
 * @property {true} [multiline]
 * @property {true} [ordered] the order of its values is part of the answer
 * @property {true} [needsTimeZone]
 * @property {string} [keyboard] it is a one-line text box with this `inputmode`
 */

/**
 * @typedef {object} Key
 * @property {string} holds the kind of its value; a list of objects names their scope
 * @property {true} [needed] wherever it applies
 * @property {number} [most] characters or items
 * @property {true} [harmless] where it is out of place, the form is the same without it
 * @property {string | false} [plain] its spelling in a plain link, if that is not its name
 * @property {string[]} [aliases]
 * @property {Record<string, string[]>} [aliasesOn] aliases that have this meaning only on the listed types
 * @property {object} [schema] added to its JSON Schema
 * @property {string} [about]
 */

/**
 * @typedef {object} Table
 * @property {Record<string, number>} limits
 * @property {Record<string, Type>} types
 * @property {Record<string, Record<string, Key>>} keys by the object that holds them, in the order of a plain link
 * @property {{ names: string, usually?: true, advice: string }[]} unsupported other products' keys that would change a
 *   form. They are harmless only with their usual value, which is false unless given.
 * @property {Record<string, string>} faults by code, each completing a sentence about an answer
 */

/** @type {Table} */
export const table = JSON.parse(readFileSync("content/format.json", "utf8"));

const KEYS_OF_EVERY_QUESTION = ["id", "type", "label", "description", "showIf"];
const KEYS_OF_EVERY_ANSWER = ["required", "default", "prefill", "readonly"];

/** @param {Type} type */
export const keysOf = ({ structure, alone, startsEmpty, keys }) => [
  ...KEYS_OF_EVERY_QUESTION,
  ...(structure || alone || startsEmpty ? [] : KEYS_OF_EVERY_ANSWER),
  ...keys,
];

/**
 * Each alias of a key, with the types that it is limited to.
 * @type {(key: Key) => [string, string[]][]}
 */
export const aliasesOf = ({ aliases = [], aliasesOn = {} }) => [
  ...aliases.map((alias) => /** @type {[string, string[]]} */ ([alias, []])),
  ...Object.entries(aliasesOn),
];

/** @type {(name: string, key: Key) => string | undefined} */
export const plainNameOf = (name, { plain = name }) => plain || undefined;

/**
 * @template T, U
 * @param {Record<string, T>} object
 * @param {(value: T, name: string) => U} change
 */
export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
