/** @import { Control, Question } from "../model.js" */
/** @import { Attributes } from "./dom.js" */
import { el } from "./dom.js";

/**
 * @param {Question} question
 * @param {string} id
 * @param {"input" | "textarea"} tag
 * @param {Attributes} [attributes]
 * @returns {Control}
 */
export function textBox({ placeholder }, id, tag, attributes) {
  const element = el(tag, { id, placeholder, dir: "auto", autocomplete: "off", ...attributes });
  return {
    element,
    read: () => ({ value: element.value }),
    write({ value }) {
      element.value = `${value}`;
    },
  };
}
