// The forms that were made in this browser, by their ids.
import { remembered, rememberedUnder } from "./remembered.js";

/** @typedef {{ title: string, adminLink: string, savedAt: number }} MadeForm */

const PREFIX = "aqf-made:";

/** @param {string} id */
export const madeForm = (id) => remembered(PREFIX + id);

/** @returns {[id: string, form: MadeForm][]} */
export const madeForms = () => rememberedUnder(PREFIX).filter(([, form]) => form?.adminLink);
