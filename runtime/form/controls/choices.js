// Lists of radio buttons or checkboxes, which several types are made of.
/** @import { Option, Question } from "../../format/model.js" */
/** @import { Control, ControlContext } from "../model.js" */
import { description } from "../description.js";
import { authored, el } from "../dom.js";
import { optionFilter } from "./filter.js";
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
 * @returns {Control}
 */
export function choiceList(question, { id, locale }, { type, options = question.options ?? [], layout }) {
  /** @type {(option: Option, index: number) => { row: HTMLElement, input: HTMLInputElement }} */
  function rowFor({ value, label, description: about }, index) {
    const labelId = about && `${id}o${index}`;
    const aboutId = about && `${labelId}d`;
    const input = el("input", { type, name: id, value, "aria-labelledby": labelId, "aria-describedby": aboutId });
    const name = authored(locale, "span", label, { id: labelId });
    const text = about ? el("div", {}, name, description(locale, about, aboutId)) : name;
    return { input, row: el("label", { class: "choice" }, input, text) };
  }
  const rows = options.map(rowFor);
  const otherRow = question.other && rowFor({ value: "", label: locale.t("other") }, options.length);
  const other = otherRow && otherBox(question, locale, () => otherRow.input.checked);
  const filter = options.length >= FILTER_FROM ? optionFilter(question, locale, rows) : undefined;
  const listClass = `choices ${layout ?? (fitInColumns(options) ? "columns" : "")}`;
  const list = el("div", { class: listClass }, ...rows.map(({ row }) => row), otherRow?.row);
  list.oninput = () => other?.sync();
  // A tap leads on into the box. Arrow keys, which pass over Other, must stay in the list.
  otherRow?.row.addEventListener("click", ({ detail }) => detail > 0 && setTimeout(() => other?.element.focus()));

  return {
    element: el("div", { class: "stack" }, ...(filter?.elements ?? []), list, other?.element),
    grouped: true,
    inputFor: other?.inputFor,
    read: () => ({
      value: options.filter((_, index) => rows[index].input.checked).map(({ value }) => value),
      other: other?.read(),
    }),
    write(entry) {
      const chosen = [entry.value].flat();
      for (const [index, { input }] of rows.entries()) input.checked = chosen.includes(options[index].value);
      if (otherRow) otherRow.input.checked = entry.other !== undefined;
      other?.write(entry);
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
