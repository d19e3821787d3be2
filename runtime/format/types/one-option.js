/** @import { Rules } from "../model.js" */
import { checkOptions } from "./checks.js";

/** @type {Rules<string>} */
export const oneOption = {
  check: (question, value, other) => (other === undefined ? checkOptions(question, [value]) : undefined),
};
