/** @import { Question } from "../../format/model.js" */
/** @import { TypeView } from "../model.js" */
import { review } from "../review/index.js";
import { checkbox } from "./checkbox.js";
import { date, time } from "./moment.js";
import { multiselect } from "./multiselect.js";
import { number } from "./number.js";
import { radio } from "./radio.js";
import { ranking } from "./ranking.js";
import { scale } from "./scale.js";
import { select } from "./select.js";
import { addresses, text, textarea } from "./text.js";
import { yesno } from "./yesno.js";

/**
 * In the order in which the builder offers them.
 * @type {Record<string, TypeView>}
 */
export const views = {
  text,
  textarea,
  radio,
  multiselect,
  select,
  yesno,
  checkbox,
  scale,
  ranking,
  number,
  date,
  time,
  ...addresses,
  grid: { namesSuggestion: true },
  repeat: { faultKeys: { required: "needsEntry", too_few: "fewEntries", too_many: "manyEntries" } },
  heading: {},
  review,
};

/** @param {Pick<Question, "type">} question */
export const viewOf = ({ type }) => views[type];
