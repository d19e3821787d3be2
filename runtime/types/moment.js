/** @import { QuestionType } from "../model.js" */
import { textBox } from "../ui/text-box.js";
import { checkBounds } from "./rules.js";

/** @param {string} text */
export const isDate = (text) => /^(?!0000)\d{4}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text);

/** @param {string} text */
export const isTime = (text) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text);

/**
 * @param {"date" | "time"} type
 * @param {(text: string) => boolean} isValid
 * @param {string} [latest]
 * @returns {QuestionType<string>}
 */
const moment = (type, isValid, latest) => ({
  empty: "",
  typed: true,
  bounds: type,
  check: (question, value) =>
    isValid(value) ? checkBounds(question, value, "too_early", "too_late") : [`not_${type}`],
  render(question, id) {
    const box = textBox(question, id, "input", {
      type,
      class: "short",
      min: question.min,
      max: question.max ?? latest,
    });
    const input = /** @type {HTMLInputElement} */ (box.element);
    // A half-filled picker has the value of an empty one.
    return { ...box, read: () => (input.validity.badInput ? { value: "?" } : box.read()) };
  },
});

// Without a maximum, Chromium takes six-digit years.
export const date = moment("date", isDate, "9999-12-31");
export const time = moment("time", isTime);
