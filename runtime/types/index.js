/** @import { Question, QuestionType, Value } from "../model.js" */
import { checkbox } from "./checkbox.js";
import { heading } from "./heading.js";
import { date, time } from "./moment.js";
import { multiselect } from "./multiselect.js";
import { number } from "./number.js";
import { radio } from "./radio.js";
import { ranking } from "./ranking.js";
import { scale } from "./scale.js";
import { select } from "./select.js";
import { email, text, textarea, url } from "./text.js";
import { yesno } from "./yesno.js";

/** @type {Record<string, QuestionType>} */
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
};

/** @type {Record<string, string>} */
const ALIASES = { dropdown: "select", single_choice: "radio", multiple_choice: "multiselect", boolean: "yesno" };

/** @param {string} spelling */
export function typeNamed(spelling) {
  const name = spelling.toLowerCase();
  if (Object.hasOwn(types, name)) return name;
  return Object.hasOwn(ALIASES, name) ? ALIASES[name] : undefined;
}

/** @param {Question} question */
export const emptyOf = (question) => types[question.type].empty ?? null;

/**
 * @param {Question} question
 * @param {Value} value
 */
export const isEmpty = (question, value) => (Array.isArray(value) ? !value.length : value === emptyOf(question));
