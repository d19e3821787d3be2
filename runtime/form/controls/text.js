/** @import { Question } from "../../format/model.js" */
/** @import { Attributes } from "../dom.js" */
/** @import { Control, TypeView } from "../model.js" */
import { el, setValue } from "../dom.js";

/**
 * @param {Question} question
 * @param {Attributes} attributes `rows` makes it a textarea
 * @returns {Control}
 */
export function textBox({ placeholder }, attributes) {
  const tag = attributes.rows ? "textarea" : "input";
  const element = el(tag, { placeholder, dir: "auto", autocomplete: "off", ...attributes });
  return {
    element,
    read: () => ({ value: element.value }),
    write: ({ value }) => setValue(element, `${value}`),
  };
}

/** @type {TypeView} */
export const text = { control: (question, { id }) => textBox(question, { id }) };

/** @type {TypeView} */
export const textarea = { control: (question, { id }) => textBox(question, { id, rows: 4 }) };

/**
 * Not `type=email`: Chromium would rewrite the domain to Punycode.
 * @param {"email" | "url"} kind
 * @returns {TypeView}
 */
const address = (kind) => ({
  control: (question, { id }) =>
    textBox(question, { id, inputmode: kind, autocomplete: kind, autocapitalize: "off", spellcheck: "false" }),
});

export const email = address("email");
export const url = address("url");
