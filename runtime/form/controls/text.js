/** @import { Input, Question } from "../../format/model.js" */
/** @import { Attributes } from "../dom.js" */
/** @import { TypeView } from "../model.js" */
import { rulesOf } from "../../format/types/index.js";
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
 * @type {TypeView}
 */
export const address = {
  control(question, { id }) {
    const { keyboard } = rulesOf(question);
    const own = { inputmode: keyboard, autocomplete: keyboard, autocapitalize: "off", spellcheck: "false" };
    return textBox(question, { id, ...own });
  },
};
