// A served form can be edited, and its ids and values keep their meaning. So what a person has entered can stay.
/** @import { Form, Question } from "../../format/model.js" */
/** @import { Contents } from "../../form/model.js" */
import { draftLayout } from "../../form/draft/layout.js";
import { rulesOf } from "../../format/types/index.js";
import { LIST } from "../../format/types/shapes.js";

/** @type {(question: Question, value: any) => unknown} */
function whatIsLeftOf(question, value) {
  const { shape, empty, typed, countsEntries, check } = rulesOf(question);
  if (typed || countsEntries) return value;
  const { options } = question;
  const isOffered = (/** @type {any} */ one) =>
    options ? options.some((option) => option.value === one) : shape?.fits(one) && !check(question, one);
  const left = [value].flat().filter(isOffered);
  if (shape === LIST) return left;
  // Which of several ticks should become the one choice is for the person to say.
  return left.length === 1 ? left[0] : empty;
}

/** @type {(question: Question, saved: any) => object} */
export const carryOver = (question, saved) => ({
  ...saved,
  type: question.type,
  value: whatIsLeftOf(question, saved.value),
  other: question.other && saved.other,
  accepted: saved.accepted && JSON.stringify(saved.value) === JSON.stringify(question.default),
});

/** @type {(contents: Contents, from: Form, to: Form) => Contents} */
export const carriedOver = (contents, from, to) =>
  draftLayout(to, carryOver).contentsOf(draftLayout(from).recordsOf(contents));
