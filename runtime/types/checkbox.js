/** @import { QuestionType } from "../model.js" */
import { t } from "../language.js";
import { el } from "../ui/dom.js";

/** @type {QuestionType} */
export const checkbox = {
  empty: false,
  check: () => undefined,
  render(_, id) {
    const input = el("input", { type: "checkbox", id });
    return {
      element: el("label", { class: "choice" }, input, t("yes")),
      read: () => ({ value: input.checked }),
      write({ value }) {
        input.checked = !!value;
      },
    };
  },
};
