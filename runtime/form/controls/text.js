/** @import { Input, Question } from "../../format/model.js" */
/** @import { Attributes } from "../dom.js" */
/** @import { TypeView } from "../model.js" */
import { TYPES } from "../../format/table.js";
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
export const textarea = { control: (question, { id }) => textBox(question, { id, rows: 3 }) };

/**
 * A box with a keyboard of its own. It is not `type=email`: Chromium would rewrite the domain to Punycode.
 * @type {(keyboard: string) => TypeView}
 */
const address = (keyboard) => ({
  control: (question, { id }) =>
    textBox(question, { id, inputmode: keyboard, autocomplete: keyboard, autocapitalize: "off", spellcheck: "false" }),
});

/** The types whose row in the table names a keyboard. */
export const addresses = Object.fromEntries(
  Object.entries(TYPES).flatMap(([name, { keyboard }]) => (keyboard ? [[name, address(keyboard)]] : [])),
);
