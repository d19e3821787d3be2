/** @import { TypeView } from "../model.js" */
import { writesDecimalComma } from "../../format/types/number.js";
import { textBox } from "./text.js";

/** @type {(value: unknown, lang: string) => string} */
const spelledIn = (value, lang) => (writesDecimalComma(lang) ? `${value}`.replace(".", ",") : `${value}`);

/** @type {TypeView} */
export const number = {
  control(question, { id, locale }) {
    // The iPhone's number pads have no minus.
    const inputmode = Number(question.min) >= 0 && (question.integer ? "numeric" : "decimal");
    const box = textBox(question, { id, inputmode, class: "short", spellcheck: "false" });
    return {
      ...box,
      write: ({ value, defaulted }) => box.write({ value: defaulted ? spelledIn(value, locale.numbers) : value }),
    };
  },
  readable: (value, { tag }) => spelledIn(value, tag),
};
