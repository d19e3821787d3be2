/** @import { Question } from "../../format/model.js" */
/** @import { TypeView } from "../model.js" */
import { TYPES } from "../../format/table.js";
import { review } from "../review/index.js";
import { checkbox } from "./checkbox.js";
import { file } from "./file.js";
import { date, time } from "./moment.js";
import { multiselect } from "./multiselect.js";
import { number } from "./number.js";
import { radio } from "./radio.js";
import { ranking } from "./ranking.js";
import { scale } from "./scale.js";
import { select } from "./select.js";
import { address, text, textarea } from "./text.js";
import { yesno } from "./yesno.js";

/**
 * In the order in which the builder offers them. Each is looked up when it is needed, because on the site it may
 * arrive later than this file.
 * @type {Record<string, () => TypeView>}
 */
export const views = {
  text: () => text,
  textarea: () => textarea,
  radio: () => radio,
  multiselect: () => multiselect,
  select: () => select,
  yesno: () => yesno,
  checkbox: () => checkbox,
  scale: () => scale,
  ranking: () => ranking,
  number: () => number,
  date: () => date,
  time: () => time,
  ...Object.fromEntries(Object.keys(TYPES).flatMap((type) => (TYPES[type].keyboard ? [[type, () => address]] : []))),
  file: () => file,
  grid: () => ({ namesSuggestion: true }),
  repeat: () => ({ faultKeys: { required: "needsEntry", too_few: "fewEntries", too_many: "manyEntries" } }),
  heading: () => ({}),
  review: () => review,
};

/** @param {Pick<Question, "type">} question */
export const viewOf = ({ type }) => views[type]();
