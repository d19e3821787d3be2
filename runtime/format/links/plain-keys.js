// The keys of a plain link.
import { isOrdinary, startsSection, typeNamed } from "../types/index.js";

export const FORM_KEYS = ["id", "title", "description", "lang", "version", "output"];
export const QUESTION_FLAGS = ["required", "other", "integer", "allow_free_text", "multiple"];
export const QUESTION_KEYS = [
  ...["label", "description", "placeholder", "min", "max", "minLabel", "maxLabel", "default", "unit"],
  ...QUESTION_FLAGS,
];
const NESTED_KEYS = ["if", "is", "isNot", "option", "row", "as", "about", "exclusive", "done"];

/** Links written before these keys existed may have them as text. */
const ADDED_KEYS = ["output", "multiple", "unit", "isNot", "row", "exclusive", "done"];

/** @param {string} key */
export const isPlainKey = (key) => !!typeNamed(key) || [FORM_KEYS, QUESTION_KEYS, NESTED_KEYS].flat().includes(key);

/** @param {string} key */
function isAddedKey(key) {
  const type = typeNamed(key);
  return type ? !isOrdinary({ type }) && !startsSection({ type }) : ADDED_KEYS.includes(key);
}

/**
 * The first of the words that were found where no key should be, that shows the link to be damaged.
 * @param {Iterable<string[]>} matches each with its word as the first group
 * @param {string} body the link's pairs
 */
export function strayKey(matches, body) {
  const keys = [...matches].map(([, word]) => word).filter(isPlainKey);
  const usesAddedKeys = keys.some(isAddedKey) && [...body.matchAll(/(?:^|&)(\w+)/g)].some(([, key]) => isAddedKey(key));
  return keys.find((key) => usesAddedKeys || !isAddedKey(key));
}
