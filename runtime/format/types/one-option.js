/** @import { TypeRules } from "../model.js" */
import { checkOptions } from "./checks.js";
import { TEXT } from "./shapes.js";

/** @type {TypeRules<string>} */
export const radio = {
  aliases: ["single_choice"],
  keys: ["options", "other"],
  shape: TEXT,
  empty: "",
  check: (question, value, other) => (other === undefined ? checkOptions(question, [value]) : undefined),
};

/** @type {TypeRules<string>} */
export const select = { ...radio, aliases: ["dropdown"] };
