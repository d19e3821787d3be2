/** @import { QuestionType } from "../model.js" */
import { t } from "../language.js";
import { oneOf } from "../ui/choices.js";

/** @type {QuestionType} */
export const yesno = {
  empty: null,
  grouped: true,
  check: () => undefined,
  render(question, id) {
    const list = oneOf(
      question,
      id,
      ["yes", "no"].map((value) => ({ value, label: t(value) })),
    );
    return {
      element: list.element,
      read() {
        const { value } = list.read();
        return { value: value ? value === "yes" : null };
      },
      write: ({ value }) => list.write({ value: value === null ? "" : value ? "yes" : "no" }),
    };
  },
};
