/** @import { TypeView } from "../model.js" */
import { choiceList } from "./choices.js";

/** @type {TypeView} */
export const multiselect = { control: (question, context) => choiceList(question, context, { type: "checkbox" }) };
