// What a person has entered, cleaned and checked.
/** @import { Input, Fault, Form, Question, QuestionState } from "../model.js" */

import { compact } from "../definition/values.js";
import { closeUpEntries } from "../repeats/counting.js";
import { isAnswered, rulesOf } from "../types/index.js";
import { withoutInvisibles } from "../types/typed-text.js";
import { hasPrefill } from "./changes.js";
import { visibility } from "./visibility.js";

/**
 * A prefill is always filled in, and a suggestion only where the person need not choose.
 * @param {Question} question
 * @returns {Input}
 */
export function initialInput(question) {
  const { empty, initial } = rulesOf(question);
  if (hasPrefill(question)) {
    return compact({ value: question.prefill ?? empty, other: question.prefillOther, prefilled: true });
  }
  if (question.default !== undefined && !question.required) return { value: question.default, defaulted: true };
  return { value: initial?.(question) ?? empty };
}

/** @type {(question: Question, input: Input) => Fault | undefined} */
function faultOf(question, input) {
  const { value, other, unfinished } = input;
  if (other !== undefined && !other.trim()) return { code: "other_empty" };
  if (unfinished || isAnswered(question, input)) return rulesOf(question).check(question, value, other);
  if (question.required) return { code: value === false ? "must_tick" : "required" };
  return undefined;
}

/**
 * The input as an answer spells it, and what is wrong with it.
 * @param {Question} question
 * @param {Input} input
 * @param {string[]} languages whose way of writing numbers the person may follow
 * @returns {{ input: Input, fault?: Fault }}
 */
export function checkInput(question, input, languages) {
  const { typed, resolve, clean = (/** @type {string} */ text) => text } = rulesOf(question);
  if (!typed || input.defaulted || input.accepted || input.prefilled) {
    const resolved = resolve?.(question, input) ?? input;
    return { input: resolved, fault: faultOf(question, resolved) };
  }

  const text = `${input.value}`;
  const value = withoutInvisibles(text) ? clean(text, question, { languages, isFraction: input.isFraction }) : "";
  if (typeof value !== "string") return { input, fault: value };
  const cleaned = { ...input, value };
  return { input: cleaned, fault: faultOf(question, cleaned) };
}

/**
 * Where each question stands. The screen and the answers both follow this.
 * @param {Form} form expanded
 * @param {Input[]} inputs one for each question
 * @param {string[]} languages
 * @returns {QuestionState[]}
 */
export function checkInputs({ questions }, inputs, languages) {
  const checked = questions.map((question, index) => checkInput(question, inputs[index], languages));
  const shown = visibility(
    questions,
    checked.map(({ input }) => input),
  );
  return closeUpEntries(questions.map((question, index) => ({ question, ...checked[index], shown: shown[index] })));
}

/**
 * Whether the question keeps the form from being finished.
 * @param {QuestionState} questionState
 */
export const isOpen = ({ shown, fault }) => shown && !!fault;
