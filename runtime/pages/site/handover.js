// The page has two scripts. The second hands what it brings to the first, which may already have painted a form.
/** @import { Late } from "./late.js" */

const EVENT = "aqf-late";

/** @param {Late} late */
export const handOver = (late) => dispatchEvent(new CustomEvent(EVENT, { detail: late }));

/** @returns {Promise<Late>} */
export const awaitHandover = () =>
  new Promise((resolve) => addEventListener(EVENT, (event) => resolve(/** @type {CustomEvent} */ (event).detail)));
