/** @import { TypeRules } from "../model.js" */

/** @type {TypeRules} */
export const heading = { keys: [], empty: null, startsSection: true, check: () => undefined };
