/** @import { QuestionType } from "../model.js" */
import { t } from "../language.js";
import { otherBox } from "../ui/choices.js";
import { description } from "../ui/description.js";
import { authored, el, fill } from "../ui/dom.js";
import { checkOneOption } from "./rules.js";

// A closed dropdown on a phone cuts off about here.
const LABEL_FITS = 30;

/** @type {QuestionType<string>} */
export const select = {
  empty: "",
  hasOptions: true,
  allowsOther: true,
  check: checkOneOption,
  render(question, id) {
    const options = question.options ?? [];
    const menu = el(
      "select",
      { id },
      el("option", { value: "" }, t("choose")),
      ...options.map(({ value, label }) => authored("option", label, { value })),
      question.other && el("option", {}, t("other")),
    );
    const details = el("div", { class: "hint", "aria-live": "polite" });
    const other = otherBox(question);
    const chosen = () => options[menu.selectedIndex - 1];
    function sync() {
      const option = chosen();
      other.hidden = menu.selectedIndex <= options.length;
      fill(details, option?.label.length > LABEL_FITS && authored("p", option.label), description(option?.description));
    }
    menu.oninput = sync;
    return {
      element: el("div", { class: "stack" }, menu, details, question.other && other),
      read: () => ({ value: chosen()?.value ?? "", other: other.hidden ? undefined : other.value }),
      write(entry) {
        menu.selectedIndex =
          1 + (entry.other === undefined ? options.findIndex(({ value }) => value === entry.value) : options.length);
        other.value = entry.other ?? "";
        sync();
      },
    };
  },
};
