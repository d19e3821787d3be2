/** @import { Input, Question, TypeKey, TypeRules } from "../model.js" */
import { email, url } from "./address.js";
import { checkbox } from "./checkbox.js";
import { grid } from "./grid.js";
import { heading } from "./heading.js";
import { date, time } from "./moment.js";
import { multiselect } from "./multiselect.js";
import { number } from "./number.js";
import { radio, select } from "./one-option.js";
import { ranking } from "./ranking.js";
import { repeat } from "./repeat.js";
import { scale } from "./scale.js";
import { text, textarea } from "./text.js";
import { yesno } from "./yesno.js";

/** @type {Record<string, TypeRules>} */
export const types = {
  text,
  textarea,
  number,
  date,
  select,
  multiselect,
  checkbox,
  radio,
  yesno,
  scale,
  ranking,
  email,
  url,
  time,
  heading,
  grid,
  repeat,
};

/** @param {string} spelling */
export function typeNamed(spelling) {
  const lower = spelling.toLowerCase();
  return Object.keys(types).find((name) => name === lower || types[name].aliases?.includes(lower));
}

/** @param {Pick<Question, "type">} question */
export const rulesOf = ({ type }) => types[type];

/** @type {(question: Pick<Question, "type">, key: TypeKey) => boolean} */
export const takes = (question, key) => rulesOf(question).keys.includes(key);

/** @param {Pick<Question, "type">} question */
export const startsSection = (question) => !!rulesOf(question).startsSection;

/**
 * Whether it can stand inside a repeat.
 * @param {Pick<Question, "type">} question
 */
export const isOrdinary = (question) => !startsSection(question) && !rulesOf(question).expand;

/** @type {(question: Question, input: Input) => boolean} */
export function isAnswered(question, { value, other }) {
  if (other !== undefined) return true;
  const { empty, countsEntries } = rulesOf(question);
  if (countsEntries) return Number(value) > 0;
  return Array.isArray(value) ? value.length > 0 : value !== empty;
}
