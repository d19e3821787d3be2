/** @import { QuestionType } from "../model.js" */
import { oneOf } from "../ui/choices.js";
import { checkOneOption } from "./rules.js";

/** @type {QuestionType<string>} */
export const radio = {
  empty: "",
  hasOptions: true,
  allowsOther: true,
  grouped: true,
  check: checkOneOption,
  render: (question, id) => oneOf(question, id, question.options ?? []),
};
