/** @import { TypeRules } from "../model.js" */
import { FLAG } from "./shapes.js";

/** @type {TypeRules} */
export const yesno = { aliases: ["boolean"], keys: [], shape: FLAG, empty: null, check: () => undefined };
