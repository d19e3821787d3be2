/** @import { TypeView } from "../model.js" */
import { writesDecimalComma } from "../../format/types/number.js";
import { authored, el } from "../dom.js";
import { textBox } from "./text.js";

/** @type {(value: unknown, lang: string) => string} */
const spelledIn = (value, lang) => (writesDecimalComma(lang) ? `${value}`.replace(".", ",") : `${value}`);

/** @type {TypeView} */
export const number = {
  control(question, { id, locale }) {
    // The iPhone's number pads have no minus.
    const inputmode = Number(question.min) >= 0 && (question.integer ? "numeric" : "decimal");
    const unit = question.unit && authored(locale, "span", question.unit, { id: `${id}u` });
    const box = textBox(question, {
      id,
      inputmode,
      class: "short",
      spellcheck: "false",
      "aria-describedby": unit && `${id}u`,
    });
    return {
      ...box,
      element: unit ? el("div", { class: "with-unit" }, box.element, unit) : box.element,
      write: ({ value, defaulted, accepted }) =>
        box.write({ value: defaulted || accepted ? spelledIn(value, locale.numbers) : value }),
    };
  },
  readable: (value, { tag }) => spelledIn(value, tag),
};
