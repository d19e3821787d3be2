// What a person has entered, cleaned and checked.
/** @import { Input, Fault, Form, Question, QuestionState } from "../model.js" */

import { compact } from "../definition/values.js";
import { affectsEntries, closeUpEntries } from "../repeats/counting.js";
import { isAnswered, rulesOf } from "../types/index.js";
import { withoutInvisibles } from "../types/typed-text.js";
import { hasPrefill } from "./changes.js";
import { visibilityIn } from "./visibility.js";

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
  if (unfinished || isAnswered(question, input)) return rulesOf(question).check(question, value, other, input);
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
 * The indexes at which a list holds other objects than it did before. Whatever follows the questions on each keystroke
 * works on these alone, so that a large form costs no more than a small one.
 * @type {(now: unknown[], before: unknown[]) => number[]}
 */
export function changedIndexes(now, before) {
  const indexes = [];
  for (let index = 0; index < now.length; index++) if (now[index] !== before[index]) indexes.push(index);
  return indexes;
}

/**
 * Makes a `checkInputs` for a form that is checked on every keystroke. It checks an input again only when another
 * object has taken its place, and the other questions only when they depend on that one.
 * @param {Form} form expanded
 * @param {string[]} languages
 * @returns {(inputs: Input[]) => QuestionState[]}
 */
export function inputChecker({ questions }, languages) {
  const hasRepeats = questions.some((question) => rulesOf(question).countsEntries);
  const visibility = visibilityIn(questions);
  /** @type {Input[]} */
  let before = [];
  /** @type {QuestionState[]} before the entries are closed up */
  const states = [];
  /** @type {QuestionState[]} */
  let result = [];

  return (inputs) => {
    const changed = changedIndexes(inputs, before);
    let affectsOthers = !before.length;
    before = inputs;
    for (const at of changed) {
      const question = questions[at];
      states[at] = { question, ...checkInput(question, inputs[at], languages), shown: states[at]?.shown ?? true };
      affectsOthers ||= visibility.dependsOn(at) || (hasRepeats && affectsEntries(states[at], result[at]));
    }
    if (!affectsOthers) {
      result = [...result];
      for (const at of changed) result[at] = states[at];
      return result;
    }
    for (const [at, shown] of visibility.of(states.map(({ input }) => input)).entries()) {
      if (states[at].shown !== shown) states[at] = { ...states[at], shown };
    }
    result = hasRepeats ? closeUpEntries(states) : [...states];
    return result;
  };
}

/**
 * Where each question stands. The screen and the answers both follow this.
 * @param {Form} form expanded
 * @param {Input[]} inputs one for each question
 * @param {string[]} languages
 */
export const checkInputs = (form, inputs, languages) => inputChecker(form, languages)(inputs);

/**
 * Whether the question keeps the form from being finished.
 * @param {QuestionState} questionState
 */
export const isOpen = ({ shown, fault }) => shown && !!fault;
