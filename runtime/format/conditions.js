/** @import { Condition, Entry, Question, Report } from "./model.js" */
import { asBoolean, asString, compact, fieldsOf, isObject } from "./fields.js";
import { quote } from "./problems.js";
import { isAnswered, rulesOf, startsSection } from "./types/index.js";
import { FLAG } from "./types/shapes.js";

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
 * @param {unknown} given
 * @param {string} pointer
 * @param {Map<string, Question | undefined>} earlier
 * @param {Report} report
 * @returns {Condition | undefined}
 */
export function readCondition(given, pointer, earlier, report) {
  if (given === undefined) return undefined;
  if (!isObject(given)) return report("wrong_type", pointer, 'Write it like {"id":"platform","is":["ios"]}.');
  const fields = fieldsOf(given, pointer, report);
  const id = fields.neededText("id");
  if (!id) return undefined;
  const target = earlier.get(id);
  if (!earlier.has(id) || (target && startsSection(target))) {
    return fields.fail("bad_condition", "id", `${quote(id)} must be the id of an earlier question.`);
  }
  const wanted = fields.raw("is");
  if (!target || wanted === undefined) return { id };
  const is = (Array.isArray(wanted) ? wanted : [wanted]).map((value) => asPossibleValue(target, value));
  if (!is.length || is.includes(undefined)) {
    const example = target.options ? `; its values are ${quote(target.options.map(({ value }) => value))}` : "";
    fields.fail("bad_condition", "is", `${quote(wanted)} holds what ${quote(id)} can never be${example}.`);
  }
  return compact({ id, is: /** @type {(string | boolean)[]} */ (is) });
}

/** @type {(condition: Condition, target: Question, entry: Entry) => boolean} */
function holds({ is }, target, entry) {
  if (!is) return isAnswered(target, entry);
  const { matches } = rulesOf(target);
  const held = entry.other === undefined ? [entry.value].flat() : [entry.value || [], "other"].flat();
  return is.some((wanted) => held.some((value) => value === wanted || matches?.(`${value}`, `${wanted}`)));
}

/**
 * For each question, whether it is shown.
 * @param {Question[]} questions
 * @param {Entry[]} entries
 */
export function visibility(questions, entries) {
  /** @type {Map<string, number>} */
  const shownAt = new Map();
  let sectionShown = true;
  return questions.map((question, index) => {
    const { id, showIf } = question;
    const target = showIf && shownAt.get(showIf.id);
    const met = !showIf || (target !== undefined && holds(showIf, questions[target], entries[target]));
    if (startsSection(question)) sectionShown = met;
    if (met && sectionShown) shownAt.set(id, index);
    return met && sectionShown;
  });
}
