/** @import { Contents } from "../model.js" */

/** @type {Contents} */
export const BLANK = {
  inputs: new Map(),
  comment: "",
  refusal: { reason: "", withAnswers: false },
  declining: false,
};

/** @param {Contents} contents */
export const isBlank = ({ inputs, comment, refusal, declining }) =>
  !inputs.size && !comment && !refusal.reason && !refusal.withAnswers && !declining;
