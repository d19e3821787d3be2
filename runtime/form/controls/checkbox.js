/** @import { TypeView } from "../model.js" */
import { el } from "../dom.js";

/** @type {TypeView} */
export const checkbox = {
  control(_, { id, locale }) {
    const input = el("input", { type: "checkbox", id });
    return {
      element: el("label", { class: "choice" }, input, locale.t("yes")),
      read: () => ({ value: input.checked }),
      write({ value }) {
        input.checked = !!value;
      },
    };
  },
};
