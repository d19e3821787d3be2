/** @import { QuestionType } from "../model.js" */
import { choiceList } from "../ui/choices.js";
import { checkBounds, checkOptions } from "./rules.js";

/** @type {QuestionType<string[]>} */
export const multiselect = {
  empty: [],
  hasOptions: true,
  allowsOther: true,
  grouped: true,
  bounds: "count",
  check: (question, values, other) =>
    checkOptions(question, values) ?? checkBounds(question, values.length + (other ? 1 : 0), "too_few", "too_many"),
  render: (question, id) => choiceList(question, id, "checkbox", question.options ?? []),
};
