/** @import { Question } from "../../format/model.js" */
/** @import { Control, Locale } from "../model.js" */
import { initialInput } from "../../format/answers/inputs.js";
import { el } from "../dom.js";
import { dirFor } from "../i18n/direction.js";
import { readable } from "../i18n/wording.js";
import { longText } from "../long-text.js";

/**
 * Shows a prefill that cannot be changed as plain text, in place of its type's inputs.
 * @type {(question: Question, locale: Locale) => Control}
 */
export function readOnlyControl(question, locale) {
  const input = initialInput(question);
  const text = readable(locale, question, input);
  return {
    element: el("p", { class: "lines", dir: dirFor(locale, text) }, longText(text)),
    grouped: true,
    read: () => input,
    write() {},
  };
}

/**
 * The question without the rules and suggestions that concern only someone who can answer it.
 * @type {(question: Question) => Question}
 */
export const withoutDemands = ({ id, type, label, description }) => ({ id, type, label, description });
