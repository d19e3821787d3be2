// Each type's row of the table, joined with its rules.
/** @import { Input, Question, Rules, TypeRules } from "../model.js" */

import { repeat } from "../repeats/entries.js";
import { nearest, normalised } from "../spelling.js";
import { TYPES } from "../table.js";
import { addresses } from "./address.js";
import { file } from "./file.js";
import { grid } from "./grid.js";
import { date, time } from "./moment.js";
import { multiselect } from "./multiselect.js";
import { number } from "./number.js";
import { oneOption } from "./one-option.js";
import { ranking } from "./ranking.js";
import { review } from "./review.js";
import { scale } from "./scale.js";
import { VALUES } from "./shapes.js";
import { text } from "./text.js";

/** @type {Rules} */
const anyValue = { check: () => undefined };

/**
 * Each is looked up when it is first needed, because on the site it may arrive later than this file.
 * @type {Record<string, () => Rules>}
 */
const RULES = {
  text: () => text,
  textarea: () => text,
  number: () => number,
  date: () => date,
  time: () => time,
  select: () => oneOption,
  radio: () => oneOption,
  multiselect: () => multiselect,
  ranking: () => ranking,
  scale: () => scale,
  checkbox: () => anyValue,
  yesno: () => anyValue,
  heading: () => ({ ...anyValue, startsSection: true }),
  grid: () => grid,
  repeat: () => repeat,
  review: () => review,
  file: () => file,
};

/** @type {Record<string, TypeRules>} */
const joined = {};

const NAMES = new Map(
  Object.entries(TYPES).flatMap(([name, { aliases = [] }]) => [name, ...aliases].map((one) => [normalised(one), name])),
);

/** @param {string} spelling */
export const typeNamed = (spelling) => NAMES.get(normalised(spelling));

/**
 * Ends a message about a missing or unknown type.
 * @param {string} [written]
 */
export function adviceOnType(written) {
  const names = Object.keys(TYPES);
  return `${written ? `The nearest is "${nearest(written, names)}". ` : ""}The types are ${names.join(", ")}.`;
}

/** @param {Pick<Question, "type">} question */
export function rulesOf({ type }) {
  const row = TYPES[type];
  joined[type] ??= row && { ...row, ...VALUES[row.value], ...(row.keyboard ? addresses[type] : RULES[type]()) };
  return joined[type];
}

/** @type {(question: Pick<Question, "type">, key: string) => boolean} */
export const takes = (question, key) => rulesOf(question).keys.includes(key);

/** @param {Pick<Question, "type">} question */
export const startsSection = (question) => !!rulesOf(question).startsSection;

/**
 * Whether it can stand inside a repeat, and be named by a condition.
 * @param {Pick<Question, "type">} question
 */
export const isOrdinary = (question) => !rulesOf(question).structure && !rulesOf(question).alone;

/** @type {(question: Question, input: Input) => boolean} */
export function isAnswered(question, { value, other, attach }) {
  if (other !== undefined || attach) return true;
  const { empty, countsEntries } = rulesOf(question);
  if (countsEntries) return Number(value) > 0;
  return Array.isArray(value) ? value.length > 0 : value !== empty;
}
