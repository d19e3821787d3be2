// A question's `showIf`.
/** @import { Condition, Question } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { quote } from "../problems.js";
import { LIMITS } from "../table.js";
import { isOrdinary, rulesOf } from "../types/index.js";
import { FLAG } from "../types/shapes.js";
import { readKeys } from "./key-rule.js";
import { listOfValues, valueNamed } from "./options.js";
import { asBoolean, asString, isFiller, isObject } from "./values.js";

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
  if (target.options) return valueNamed(target, text);
  return check(target, text) ? undefined : text;
}

/** @type {(fields: Fields, key: "is" | "isNot", id: string, target: Question) => (string | boolean)[] | undefined} */
function readValues(fields, key, id, target) {
  const given = Array.isArray(fields.raw(key)) ? /** @type {unknown[]} */ (fields.raw(key)) : [fields.raw(key)];
  if (!given.length) return fields.fail("bad_condition", key, `"${key}" must hold at least one value.`);
  const values = given.map((value) => asPossibleValue(target, value));
  if (values.every((value) => value !== undefined)) return values;
  const impossible = quote(given[values.indexOf(undefined)]);
  const message = `"${key}" has ${impossible}, which ${quote(id)} can never be.${listOfValues(target)}`;
  return fields.fail("bad_condition", key, message);
}

/** @type {(fields: Fields, targets: Targets) => Condition | undefined} */
function readCondition(fields, targets) {
  if (!isObject(fields.given)) {
    return fields.failHere("wrong_type", `Write "showIf" like {"id":"env","is":["prod"]}, not ${quote(fields.given)}.`);
  }
  const id = readKeys(fields, "condition").neededText("id");
  if (!id) return undefined;
  const target = targets.get(id);
  if (!targets.has(id) || (target && !isOrdinary(target))) {
    const message = `The condition names ${quote(id)}. It must name an earlier question, and not a repeat, a review or one inside another repeat.`;
    return fields.fail("bad_condition", "id", message);
  }
  if (!target) return undefined;
  return fields.has("is") || fields.has("isNot") ? readComparison(fields, id, target) : { id };
}

/** @type {(fields: Fields, id: string, target: Question) => Condition | undefined} */
function readComparison(fields, id, target) {
  const isNot = fields.raw("isNot");
  if (fields.raw("is") === undefined) {
    const isAbsent = isNot === undefined || (Array.isArray(isNot) && !isNot.length);
    return isAbsent ? { id } : { id, isNot: readValues(fields, "isNot", id, target) };
  }
  if (isNot !== undefined && !isFiller(isNot)) {
    return fields.fail("bad_condition", "isNot", '"isNot" cannot stand beside "is". Keep one of them.');
  }
  return { id, is: readValues(fields, "is", id, target) };
}

/**
 * One condition, or a list of two or more that must all hold.
 * @type {(question: Fields, targets: Targets) => Condition | Condition[] | undefined}
 */
export function readShowIf(question, targets) {
  const given = question.raw("showIf");
  if (!Array.isArray(given)) return given === undefined ? undefined : readCondition(question.child("showIf"), targets);
  return given.length ? readConditions(question, targets) : undefined;
}

/** @type {(question: Fields, targets: Targets) => Condition | Condition[] | undefined} */
function readConditions(question, targets) {
  /** @type {Condition[]} */
  const conditions = [];
  for (const item of question.list("showIf", '[{"id":"env","is":["prod"]}]', LIMITS.conditions) ?? []) {
    const condition = readCondition(item, targets);
    if (condition?.is && conditions.some(({ id, is }) => is && id === condition.id)) {
      const advice = 'For "or", give one condition with several values: "is":["a","b"], or if=ID&is=a&is=b.';
      item.fail("bad_condition", "is", `Two conditions on ${quote(condition.id)} must both hold. ${advice}`);
    }
    if (condition) conditions.push(condition);
  }
  return conditions.length > 1 ? conditions : conditions[0];
}
