// A served form can be edited, and its ids and values keep their meaning. So what a person has entered can stay.
/** @import { Form, Question } from "../../format/model.js" */
/** @import { Contents } from "../../form/model.js" */
import { draftLayout } from "../../form/draft/layout.js";
import { expand } from "../../format/expansion.js";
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

/**
 * The question without the options whose words have changed. Their values live on for the votes that were cast, but
 * nobody who is still answering has chosen the new words.
 * @type {(question: Question, before?: Question) => Question}
 */
function withUnchangedOptions(question, before) {
  const labels = new Map(before?.options?.map(({ value, label }) => [value, label]));
  const options = question.options?.filter(({ value, label }) => (labels.get(value) ?? label) === label);
  return { ...question, options };
}

/** @type {(contents: Contents, from: Form, to: Form) => Contents} */
export function carriedOver(contents, from, to) {
  const earlier = new Map(expand(from).questions.map((question) => [question.id, question]));
  /** @type {typeof carryOver} */
  const policy = (question, saved) => carryOver(withUnchangedOptions(question, earlier.get(question.id)), saved);
  return draftLayout(to, policy).contentsOf(draftLayout(from).recordsOf(contents));
}
