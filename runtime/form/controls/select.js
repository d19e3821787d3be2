/** @import { TypeView } from "../model.js" */
import { description } from "../description.js";
import { authored, el, fill } from "../dom.js";
import { otherBox } from "./other-box.js";

// A closed dropdown on a phone cuts off about here.
const LABEL_FITS = 30;

/** @type {TypeView} */
export const select = {
  control(question, { id, locale }) {
    const options = question.options ?? [];
    const menu = el(
      "select",
      { id },
      el("option", { value: "" }, locale.t("choose")),
      ...options.map(({ value, label }) => authored(locale, "option", label, { value })),
      question.other && el("option", {}, locale.t("other")),
    );
    const details = el("div", { class: "hint", "aria-live": "polite" });
    const other = question.other && otherBox(question, locale, () => menu.selectedIndex > options.length);
    const chosen = () => options[menu.selectedIndex - 1];
    function sync() {
      const { label = "", description: about } = chosen() ?? {};
      fill(details, label.length > LABEL_FITS && authored(locale, "p", label), description(locale, about));
      other?.sync();
    }
    menu.oninput = sync;
    return {
      element: el("div", { class: "stack" }, menu, details, other?.element),
      inputFor: other?.inputFor,
      read: () => ({ value: chosen()?.value ?? "", other: other?.read() }),
      write(entry) {
        const index = options.findIndex(({ value }) => value === entry.value);
        menu.selectedIndex = 1 + (entry.other === undefined ? index : options.length);
        other?.write(entry);
        sync();
      },
    };
  },
};
