/** @import { Contents } from "./model.js" */

/** @type {Contents} */
export const BLANK = {
  entries: new Map(),
  comment: "",
  refusal: { reason: "", withAnswers: false },
  declining: false,
};

/** @param {Contents} contents */
export const isBlank = ({ entries, comment, refusal, declining }) =>
  !entries.size && !comment && !refusal.reason && !refusal.withAnswers && !declining;
