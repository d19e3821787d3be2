// Grids and repeats become ordinary questions here. What lies behind this sees a flat list.
/** @import { Form } from "./model.js" */
import { rulesOf } from "./types/index.js";

/**
 * The form with a question for each row, and for each entry that a repeat can have.
 * @param {Form} form
 * @returns {Form}
 */
export const expand = (form) => ({
  ...form,
  questions: form.questions.flatMap((question) => rulesOf(question).expand?.(question) ?? question),
});
