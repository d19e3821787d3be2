// Radio buttons and checkboxes, for a list or for a grid's row.
/** @import { Input, Option, Question } from "../../format/model.js" */
/** @import { ControlContext } from "../model.js" */
import { description, optionName } from "../description.js";
import { el } from "../dom.js";
import { optionLabels } from "../i18n/labels.js";
import { icon } from "../icons.js";
import { optionPicture } from "../picture.js";

/** @type {(locale: import("../model.js").Locale, id: string) => HTMLElement} */
const suggestedMark = ({ t }, id) =>
  el("small", { class: "tag mark" }, icon("star"), el("span", { id }, t("suggestedMark")));

/**
 * @param {Question} question
 * @param {Omit<ControlContext, "onEdit">} context
 * @param {{ type: "radio" | "checkbox", options: Option[] }} settings
 */
export function optionInputs(question, context, { type, options }) {
  const { id, locale } = context;
  const labels = optionLabels(locale, question);
  const suggested = [question.default ?? []].flat().map(String);

  /** @type {(option: Option, index: number) => { row: HTMLElement, input: HTMLInputElement }} */
  function rowFor(option, index) {
    const own = `${id}o${index}`;
    const about = description(context, option.description, `${own}d`);
    const mark = suggested.includes(option.value) && suggestedMark(locale, `${own}s`);
    const notes = [mark && `${own}s`, about && `${own}d`].filter(Boolean).join(" ") || undefined;
    const input = el("input", {
      type,
      name: id,
      value: option.value,
      "aria-labelledby": (notes || option.image) && own,
      "aria-describedby": notes,
    });
    input.oninput = () => input.checked && clearRivals(option);
    const name = optionName(context, labels.get(option.value) ?? option.label, own);
    const text = notes ? el("div", {}, name, mark && " ", mark, about) : name;
    // The picture comes last, or its Enlarge button would be what the label stands for.
    return {
      input,
      row: el("label", { class: "choice" }, input, text, option.image && optionPicture(context, option)),
    };
  }
  const rows = options.map(rowFor);

  /** @param {Option} ticked */
  function clearRivals(ticked) {
    for (const [index, option] of options.entries()) {
      if (option !== ticked && (option.exclusive || ticked.exclusive)) rows[index].input.checked = false;
    }
  }

  return {
    rows,
    ticked: () => options.filter((_, index) => rows[index].input.checked).map(({ value }) => value),
    /** @param {Input} input Other is the option whose value is empty */
    write({ value, other }) {
      const chosen = [value].flat().filter(Boolean);
      for (const [index, { input }] of rows.entries()) {
        input.checked = options[index].value ? chosen.includes(options[index].value) : other !== undefined;
      }
    },
  };
}
