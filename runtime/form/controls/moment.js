/** @import { TypeView } from "../model.js" */
import { el } from "../dom.js";

/**
 * @param {"date" | "time"} picker
 * @param {string} [latest]
 * @returns {TypeView}
 */
const moment = (picker, latest) => ({
  picker,
  control({ min, max = latest }, { id, onEdit }) {
    const input = el("input", { id, type: picker, class: "short", min, max });
    let isUnfinished = false;
    // A picker stays silent while it is half filled, and when its last part is then removed.
    function reportSilentEdit() {
      if (input.validity.badInput !== isUnfinished) onEdit();
    }
    input.addEventListener("keyup", reportSilentEdit);
    input.addEventListener("blur", reportSilentEdit);
    return {
      element: input,
      read() {
        isUnfinished = input.validity.badInput;
        return { value: input.value, unfinished: isUnfinished || undefined };
      },
      write({ value }) {
        isUnfinished = false;
        input.value = `${value}`;
      },
    };
  },
});

/** @type {TypeView} */
export const date = {
  // Without a maximum, Chromium takes six-digit years.
  ...moment("date", "9999-12-31"),
  readable: (day, { tag }) => new Date(day).toLocaleDateString(tag, { dateStyle: "long", timeZone: "UTC" }),
};

export const time = moment("time");
