/** @import { Condition, Input, Question } from "./model.js" */
/** @import { Fields } from "./definition/fields.js" */
import { asBoolean, asString, isObject } from "./definition/fields.js";
import { quote } from "./problems.js";
import { isAnswered, isOrdinary, rulesOf, startsSection } from "./types/index.js";
import { FLAG } from "./types/shapes.js";

/**
 * What a condition can name, by id. Undefined where the question is too broken to test values against.
 * @typedef {Map<string, Question | undefined>} Targets
 */

/** @type {(targets: Targets, question: Question, isSound: boolean) => void} */
export function offerAsTarget(targets, question, isSound) {
  const target = isSound ? (rulesOf(question).asRow?.(question) ?? question) : undefined;
  targets.set(question.id, target);
  for (const row of question.rows ?? []) targets.set(`${question.id}.${row.id}`, target);
}

/**
 * `given` as a value that `target` can have or contain, else undefined.
 * @param {Question} target
 * @param {unknown} given
 */
function asPossibleValue(target, given) {
  const { shape, empty, check } = rulesOf(target);
  if (shape === FLAG) return asBoolean(given);
  const text = asString(given);
  if (text === undefined || text === empty || (text === "other" && target.other)) return text;
  const possible = target.options ? target.options.some(({ value }) => value === text) : !check(target, text);
  return possible ? text : undefined;
}

/**
 * Undefined unless `target` can have each of them.
 * @type {(target: Question, given: unknown) => (string | boolean)[] | undefined}
 */
function asPossibleValues(target, given) {
  const values = (Array.isArray(given) ? given : [given]).map((value) => asPossibleValue(target, value));
  return values.length && values.every((value) => value !== undefined) ? values : undefined;
}

/** @type {(fields: Fields, targets: Targets) => Condition | undefined} */
export function readCondition(fields, targets) {
  if (fields.given === undefined) return undefined;
  if (!isObject(fields.given)) return fields.failHere("wrong_type", 'Write it like {"id":"platform","is":["ios"]}.');
  const id = fields.neededText("id");
  if (!id) return undefined;
  const target = targets.get(id);
  if (!targets.has(id) || (target && !isOrdinary(target))) {
    const message = `${quote(id)} must be the id of an earlier question, and not of a repeat or from inside another.`;
    return fields.fail("bad_condition", "id", message);
  }
  if (!target) return { id };

  const wanted = fields.raw("is");
  if (wanted === undefined) {
    // Earlier sites ignore this key, so a bad one is no problem here either.
    const isNot = asPossibleValues(target, fields.raw("isNot"));
    return isNot ? { id, isNot } : { id };
  }
  const is = asPossibleValues(target, wanted);
  if (is) return { id, is };
  const example = target.options ? `; its values are ${quote(target.options.map(({ value }) => value))}` : "";
  return fields.fail("bad_condition", "is", `${quote(wanted)} holds what ${quote(id)} can never be${example}.`);
}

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
    const { id, showIf, origin } = question;
    const isInUse =
      !origin?.entry || shownAs(origin.group.id).some((at) => Number(origin.entry) <= Number(inputs[at].value));
    const met = isInUse && (!showIf || shownAs(showIf.id).some((at) => holds(showIf, questions[at], inputs[at])));
    if (startsSection(question)) sectionShown = met;
    if (!met || !sectionShown) return false;
    named.set(id, [index]);
    if (origin && !origin.entry) named.set(origin.group.id, [...shownAs(origin.group.id), index]);
    return true;
  });
}
