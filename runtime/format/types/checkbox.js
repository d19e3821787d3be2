/** @import { TypeRules } from "../model.js" */
import { FLAG } from "./shapes.js";

/** @type {TypeRules} */
export const checkbox = {
  keys: [],
  shape: FLAG,
  empty: false,
  vet(fields) {
    const options = fields.raw("options");
    if (Array.isArray(options) && options.length > 1) {
      fields.fail("misplaced_key", "options", 'A checkbox is one Yes box. For options use "multiselect".');
    }
  },
  check: () => undefined,
};
