/** @import { TypeView } from "../model.js" */
import { oneOf } from "./choices.js";

/** @type {TypeView} */
export const radio = { control: oneOf, namesSuggestion: true };
