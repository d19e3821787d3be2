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

/** @type {(repeat: Input, entry: number) => boolean} */
const hasEntry = ({ value, removed }, entry) => entry <= Number(value) && !removed?.includes(entry);

/**
 * `of` tells, for each question of an expanded form, whether these inputs show it. `dependsOn` tells whether a condition
 * names the question at an index.
 * @param {Question[]} questions
 * @returns {{ of(inputs: Input[]): boolean[], dependsOn(index: number): boolean }}
 */
export function visibilityIn(questions) {
  /**
   * The questions that each id names, by index. A grid's id names its rows.
   * @type {Map<string, number[]>}
   */
  const named = new Map();
  const rules = questions.map((question, index) => {
    const { id, origin } = question;
    const rule = {
      conditions: conditionsOf(question).map((condition) => ({ condition, targets: named.get(condition.id) ?? [] })),
      repeat: origin?.entry ? named.get(origin.group.id)?.[0] : undefined,
      entry: origin?.entry ?? 0,
      isHeading: startsSection(question),
    };
    named.set(id, [index]);
    if (origin && !origin.entry) named.set(origin.group.id, [...(named.get(origin.group.id) ?? []), index]);
    return rule;
  });

  const inConditions = new Set(rules.flatMap(({ conditions }) => conditions.flatMap(({ targets }) => targets)));

  /** @param {Input[]} inputs */
  function of(inputs) {
    /** @type {boolean[]} */
    const shown = [];
    /** @param {(typeof rules)[number]["conditions"][number]} one */
    const isMet = ({ condition, targets }) =>
      targets.some((at) => shown[at] && holds(condition, questions[at], inputs[at]));
    let sectionShown = true;
    for (const { conditions, repeat, entry, isHeading } of rules) {
      const isInUse = repeat === undefined || (shown[repeat] && hasEntry(inputs[repeat], entry));
      const met = isInUse && conditions.every(isMet);
      if (isHeading) sectionShown = met;
      shown.push(met && sectionShown);
    }
    return shown;
  }
  return { of, dependsOn: (index) => inConditions.has(index) };
}
