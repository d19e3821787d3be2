/** @import { Question, TypeKey } from "../model.js" */
/** @import { Targets } from "../conditions.js" */

import { offerAsTarget, readCondition } from "../conditions.js";
import { quote } from "../problems.js";
import { isOrdinary, rulesOf, startsSection, typeNamed, types } from "../types/index.js";
import { readBounds } from "./bounds.js";
import { asString, compact, Fields, isObject } from "./fields.js";
import { readOptions, withExclusive } from "./options.js";

const EXAMPLE = '{"id":"name","label":"Name?","type":"text"}';
const LONGEST_UNIT = 20;

/**
 * @param {Question} question
 * @param {Fields} fields
 */
function readDefault(question, fields) {
  const given = fields.raw("default");
  const { shape, ordered, check } = rulesOf(question);
  const saysNothing = given === undefined || given === "" || (Array.isArray(given) && given.length === 0);
  if (saysNothing || !shape) return undefined;

  const value = shape.read(given);
  if (value === undefined || check(question, value)) {
    const message = `"default" must be ${shape.name} that is a valid answer to this question.`;
    return fields.fail("bad_default", "default", message);
  }
  if (!Array.isArray(value) || ordered) return value;
  return question.options?.map((option) => option.value).filter((declared) => value.includes(declared));
}

/**
 * Earlier sites ignore this key, so a bad one is no problem here either.
 * @param {Fields} fields
 */
function readUnit(fields) {
  const unit = asString(fields.raw("unit"));
  return unit?.trim() && [...unit].length <= LONGEST_UNIT ? unit : undefined;
}

/**
 * The keys whose meaning depends on the type.
 * @param {string} type
 * @param {Fields} fields
 */
function readTypeKeys(type, fields) {
  const { keys, vet, alwaysWhole, mostOptions } = types[type];
  /** @type {(key: TypeKey, spelling?: string) => true | undefined} */
  function flag(key, spelling = key) {
    if (!fields.flag(spelling)) return undefined;
    return keys.includes(key) || fields.fail("misplaced_key", spelling, `A ${type} takes no "${spelling}".`);
  }
  /** @param {TypeKey} key */
  const text = (key) => (keys.includes(key) ? fields.text(key) : undefined);

  vet?.(fields);
  const options = keys.includes("options") ? readOptions(fields, mostOptions) : undefined;
  const other = flag("other", fields.raw("other") === undefined ? "allow_free_text" : "other");
  return {
    placeholder: text("placeholder"),
    other,
    integer: alwaysWhole ? undefined : flag("integer"),
    multiple: keys.includes("multiple") ? fields.flag("multiple") : undefined,
    options,
    ...readBounds(type, fields, options ? options.length + (other ? 1 : 0) : Infinity),
    minLabel: text("minLabel"),
    maxLabel: text("maxLabel"),
    unit: keys.includes("unit") ? readUnit(fields) : undefined,
  };
}

/** @type {(fields: Fields, isInner: boolean) => string | undefined} */
function readType(fields, isInner) {
  const name = fields.raw("type");
  const type = typeof name === "string" ? typeNamed(name) : undefined;
  if (!type) {
    const code = name === undefined ? "missing" : "unknown_type";
    return fields.fail(code, "type", `"type" must be one of: ${Object.keys(types).join(", ")}.`);
  }
  if (!isInner || isOrdinary({ type })) return type;
  return fields.fail("misplaced_key", "type", `A repeat cannot hold a ${type}. Put it before or after the repeat.`);
}

/**
 * @param {Fields} fields
 * @param {Targets} targets
 * @param {boolean} isInner
 * @returns {{ question: Question, isSound: boolean }} an unsound one is too broken to test values against
 */
function readQuestion(fields, targets, isInner) {
  const id = fields.neededText("id", 200);
  const type = readType(fields, isInner);
  let isSound = !!type;
  const typeFields = new Fields(fields.given, fields.pointer, (...problem) => {
    isSound = false;
    return fields.report(...problem);
  });
  const question = /** @type {Question} */ ({
    id,
    type,
    label: fields.neededText("label", 500),
    description: fields.text("description"),
    required: type && startsSection({ type }) ? undefined : fields.flag("required"),
    ...(type && readTypeKeys(type, typeFields)),
    showIf: readCondition(fields.within("showIf", fields.raw("showIf")), targets),
  });
  if (!type) return { question, isSound };

  /** @type {typeof readDefault} */
  const readDefaultIfSound = (owner, ownFields) => (isSound ? readDefault(owner, ownFields) : undefined);
  const parts = rulesOf(question).readParts?.(question, {
    fields,
    readDefault: readDefaultIfSound,
    readQuestions: (limit) => readQuestions(fields, limit, targets),
  });
  Object.assign(question, parts ?? { default: readDefaultIfSound(question, fields) });
  if (isSound) question.options = withExclusive(question, fields);
  return { question: compact(question), isSound };
}

/**
 * The `questions` of a form, or of a repeat.
 * @param {Fields} owner
 * @param {number} limit
 * @param {Targets} [outer] what conditions inside a repeat can name outside it
 */
export function readQuestions(owner, limit, outer) {
  const targets = new Map(outer);
  const ids = new Set();
  return owner.list("questions", limit, `[${EXAMPLE}]`)?.flatMap((fields) => {
    if (!isObject(fields.given)) return fields.failHere("wrong_type", `Write a question like ${EXAMPLE}.`) ?? [];
    const { question, isSound } = readQuestion(fields, targets, !!outer);
    if (!question.id) return [];
    if (ids.has(question.id)) fields.fail("duplicate", "id", `The id ${quote(question.id)} is used twice.`);
    else offerAsTarget(targets, question, isSound);
    ids.add(question.id);
    return question;
  });
}
