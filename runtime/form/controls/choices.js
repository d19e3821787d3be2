// Lists of radio buttons or checkboxes, which several types are made of.
/** @import { Option, Question } from "../../format/model.js" */
/** @import { Control, ControlContext } from "../model.js" */
import { hasPictures } from "../../format/definition/pictures.js";
import { el } from "../dom.js";
import { isTap } from "../double-tap.js";
import { optionFilter } from "./filter.js";
import { optionInputs } from "./option-inputs.js";
import { otherBox } from "./other-box.js";

const FILTER_FROM = 13;
const COLUMNS_FROM = 7;
const SHORT_LABEL = 18;

/** @param {Option[]} options */
const fitInColumns = (options) =>
  options.length >= COLUMNS_FROM &&
  options.every(({ label, description }) => !description && label.length <= SHORT_LABEL);

/**
 * @typedef {object} ListSettings
 * @property {Option[]} [options] in place of the question's own
 * @property {string} [layout] a class for the list
 */

/**
 * The value is a list. Other follows where the question allows it.
 * @param {Question} question
 * @param {ControlContext} context
 * @param {ListSettings & { type: "radio" | "checkbox" }} settings
 * @returns {Control & { matchingOptions(): Option[] }}
 */
export function choiceList(question, context, { type, options = question.options ?? [], layout }) {
  const { locale } = context;
  const withOther = question.other ? [...options, { value: "", label: locale.t("other") }] : options;
  const inputs = optionInputs(question, context, { type, options: withOther });
  const rows = inputs.rows.slice(0, options.length);
  const otherRow = question.other && inputs.rows.at(-1);
  const other = otherRow && otherBox(question, locale, () => otherRow.input.checked);
  const filter = options.length >= FILTER_FROM ? optionFilter(question, locale, rows) : undefined;
  const ofText = fitInColumns(options) && question.default === undefined ? "columns" : "";
  const listClass = `choices ${layout ?? (hasPictures(question) ? "pictures" : ofText)}`;
  const list = el("div", { class: listClass }, ...rows.map(({ row }) => row), otherRow?.row);
  list.oninput = () => other?.sync();
  // A tap leads on into the box. Arrow keys, which pass over Other, must stay in the list.
  otherRow?.row.addEventListener("click", (event) => isTap(event) && setTimeout(() => other?.focus()));

  return {
    element: el("div", { class: "stack" }, ...(filter?.elements ?? []), list, other?.element),
    grouped: true,
    inputFor: other?.inputFor,
    matchingOptions: () => options.filter((_, index) => filter?.matches(index) ?? true),
    read: () => ({
      value: inputs.ticked().filter(Boolean),
      other: other?.read(),
    }),
    write(input) {
      inputs.write(input);
      other?.write(input);
      filter?.reapply();
    },
  };
}

/**
 * Radio buttons. The value is one string.
 * @param {Question} question
 * @param {ControlContext} context
 * @param {ListSettings} [settings]
 * @returns {Control}
 */
export function oneOf(question, context, settings) {
  const list = choiceList(question, context, { ...settings, type: "radio" });
  return {
    ...list,
    needsReset: true,
    read() {
      const { value, other } = list.read();
      return { value: /** @type {string[]} */ (value)[0] ?? "", other };
    },
  };
}
