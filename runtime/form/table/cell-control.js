// The input that fits into a table's cell. Lists of radio buttons become menus there.
/** @import { Option, Question } from "../../format/model.js" */
/** @import { Control, ControlContext } from "../model.js" */
/** @import { Column } from "./columns.js" */
import { hasPictures } from "../../format/definition/pictures.js";
import { stepsOf } from "../../format/types/scale.js";
import { viewOf } from "../controls/index.js";
import { select } from "../controls/select.js";
import { textBox } from "../controls/text.js";

const NEED_A_CARD = ["multiselect", "ranking", "file"];
const LONGEST_TEXT = 200;

/**
 * Whether it can be edited in its cell. Otherwise the cell opens the entry.
 * @param {Question} question
 */
export const fitsInCell = ({ type, options, default: suggestion = "", prefill = suggestion, placeholder = "" }) =>
  !NEED_A_CARD.includes(type) && !hasPictures({ options }) && `${prefill}${placeholder}`.length <= LONGEST_TEXT;

/** @type {(question: Question, options: Option[], context: ControlContext) => Control} */
function menu(question, options, context) {
  const withoutDescriptions = options.map(({ value, label }) => ({ value, label }));
  return /** @type {Control} */ (select.control?.({ ...question, options: withoutDescriptions }, context));
}

/** @type {(question: Question, context: ControlContext) => Control} */
function yesNoMenu(question, context) {
  const { t } = context.locale;
  const options = [
    { value: "true", label: t("yes") },
    { value: "false", label: t("no") },
  ];
  const { element, read, write } = menu(question, options, context);
  return {
    element,
    read: () => ({ value: read().value ? read().value === "true" : null }),
    write: ({ value }) => write({ value: `${value}` }),
  };
}

/** @type {(question: Question, column: Column, context: ControlContext) => Control} */
export function cellControl(question, column, context) {
  const { type, options } = question;
  if (options) return menu(question, options, context);
  if (type === "yesno") return yesNoMenu(question, context);
  if (type === "scale") {
    const steps = stepsOf(question).map((value) => ({ value, label: value }));
    return menu(question, steps, context);
  }
  if (type === "textarea" || (type === "text" && column.wraps)) return textBox(question, { id: context.id, rows: 1 });
  // The column's heading names the unit.
  return /** @type {Control} */ (viewOf(question).control?.({ ...question, unit: undefined }, context));
}
