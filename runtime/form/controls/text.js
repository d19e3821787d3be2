/** @import { Input, Question } from "../../format/model.js" */
/** @import { Attributes } from "../dom.js" */
/** @import { TypeView } from "../model.js" */
import { growingBox } from "./text-box.js";

/**
 * @param {Question} question
 * @param {Attributes} attributes `rows` makes it a textarea
 */
export function textBox({ placeholder }, attributes) {
  const { element, field, write } = growingBox({ placeholder, ...attributes });
  return {
    element,
    focus: () => field().focus(),
    read: () => ({ value: field().value }),
    write: (/** @type {Input} */ { value }) => write(`${value}`),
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
