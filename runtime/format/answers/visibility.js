// Which questions `showIf` shows.
/** @import { Condition, Input, Question } from "../model.js" */
import { conditionsOf } from "../conditions.js";
import { isAnswered, rulesOf, startsSection } from "../types/index.js";

/** @type {(wanted: (string | boolean)[], target: Question, input: Input) => boolean} */
function hasAnyOf(wanted, target, input) {
  const { matches } = rulesOf(target);
  const held = input.other === undefined ? [input.value].flat() : [input.value || [], "other"].flat();
  return wanted.some((one) => held.some((value) => value === one || matches?.(`${value}`, `${one}`)));
}

/** @type {(condition: Condition, target: Question, input: Input) => boolean} */
function holds({ is, isNot }, target, input) {
  if (is) return hasAnyOf(is, target, input);
  if (!isNot) return isAnswered(target, input);
  return (input.value === false || isAnswered(target, input)) && !hasAnyOf(isNot, target, input);
}

/**
 * For each question of an expanded form, whether it is shown.
 * @param {Question[]} questions
 * @param {Input[]} inputs
 */
export function visibility(questions, inputs) {
  /**
   * The shown questions that each id names, by index. A grid's id names its rows.
   * @type {Map<string, number[]>}
   */
  const named = new Map();
  const shownAs = (/** @type {string} */ id) => named.get(id) ?? [];
  let sectionShown = true;
  return questions.map((question, index) => {
    const { id, origin } = question;
    /** @param {Input} repeat */
    const hasEntry = ({ value, removed }, entry = Number(origin?.entry)) =>
      entry <= Number(value) && !removed?.includes(entry);
    const isInUse = !origin?.entry || shownAs(origin.group.id).some((at) => hasEntry(inputs[at]));
    /** @param {Condition} condition */
    const isMet = (condition) => shownAs(condition.id).some((at) => holds(condition, questions[at], inputs[at]));
    const met = isInUse && conditionsOf(question).every(isMet);
    if (startsSection(question)) sectionShown = met;
    if (!met || !sectionShown) return false;
    named.set(id, [index]);
    if (origin && !origin.entry) named.set(origin.group.id, [...shownAs(origin.group.id), index]);
    return true;
  });
}
