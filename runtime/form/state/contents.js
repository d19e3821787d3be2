/** @import { Input, Question } from "../../format/model.js" */
/** @import { Contents } from "../model.js" */
import { initialInput } from "../../format/answers/inputs.js";
import { rulesOf } from "../../format/types/index.js";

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

/**
 * What a question holds while the person has not touched it. The entries that a repeat starts with were added by
 * nobody, so their count is marked as a suggestion.
 * @type {(question: Question) => Input}
 */
export const untouchedInput = (question) =>
  rulesOf(question).countsEntries ? { ...initialInput(question), defaulted: true } : initialInput(question);
