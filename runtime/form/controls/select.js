/** @import { TypeView } from "../model.js" */
import { hasPictures } from "../../format/definition/pictures.js";
import { description, optionName } from "../description.js";
import { authored, el, fill } from "../dom.js";
import { optionLabels } from "../i18n/labels.js";
import { clipped } from "../long-text.js";
import { oneOf } from "./choices.js";
import { otherBox } from "./other-box.js";

// A closed dropdown on a phone cuts off about here.
const LABEL_FITS = 30;

/** @type {TypeView} */
export const select = {
  control(question, context) {
    // A dropdown cannot show them.
    if (hasPictures(question)) return oneOf(question, context);
    const { id, locale } = context;
    const options = question.options ?? [];
    const labels = [...optionLabels(locale, question).values()];
    const menu = el(
      "select",
      { id },
      el("option", { value: "" }, locale.t("choose")),
      ...options.map(({ value }, at) => authored(locale, "option", clipped(labels[at]), { value })),
      question.other && el("option", {}, locale.t("other")),
    );
    const details = el("div", { class: "hint", "aria-live": "polite" });
    const other = question.other && otherBox(question, locale, () => menu.selectedIndex > options.length);
    const chosen = () => options[menu.selectedIndex - 1];
    function sync() {
      const at = menu.selectedIndex - 1;
      const name = chosen() && optionName(context, labels[at], `${id}o${at}`);
      // A dropdown cannot show a swatch either.
      const saysMore = name && (`${name.textContent}`.length > LABEL_FITS || name.childElementCount > 0);
      fill(details, saysMore && name, description(context, chosen()?.description, `${id}o${at}d`));
      other?.sync();
    }
    menu.oninput = sync;
    return {
      element: el("div", { class: "stack" }, menu, details, other?.element),
      inputFor: other?.inputFor,
      read: () => ({ value: chosen()?.value ?? "", other: other?.read() }),
      write(input) {
        const index = options.findIndex(({ value }) => value === input.value);
        menu.selectedIndex = 1 + (input.other === undefined ? index : options.length);
        other?.write(input);
        sync();
      },
    };
  },
};
