// The one rule for keys: a key is read as it was meant, or is a problem, or is listed under `ignored`.
// toolkit/form/src/definition/key_rule.rs has the same rule.
/** @import { KeyRow, Scope } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { keyIn, SCOPES, spellingsIn, unsupportedKey } from "../keys.js";
import { quote } from "../problems.js";
import { normalised, typoOf } from "../spelling.js";
import { KEYS, TYPES } from "../table.js";
import { asBoolean, isFiller, isObject } from "./values.js";

/** @type {Record<Scope, string>} */
const PLACES = { form: "the form", question: "a question", option: "an option", row: "a row", condition: '"showIf"' };

/** @type {(key: KeyRow, value: unknown) => boolean} */
function isUnset({ holds }, value) {
  // In a condition, false is a value like any other.
  return isFiller(value) || (holds !== "values" && (holds === "flag" ? asBoolean(value) : value) === false);
}

/**
 * Whether the value is of a sort that shows that another key is meant, like the height in `rows: 4`.
 * @type {(key: KeyRow, value: unknown) => boolean}
 */
const meansOtherKey = ({ holds }, value) => ["row", "innerQuestion"].includes(holds) && typeof value !== "object";

/**
 * Whether the form is the same without this key, so that it may be ignored where it does not belong.
 * @type {(key: KeyRow, value: unknown) => boolean}
 */
const isNeedless = (key, value) => !!key.harmless || meansOtherKey(key, value) || isUnset(key, value);

/**
 * Deals with a key that is given a second time, in another spelling. `spelled` remembers first values as JSON, since
 * a large one may be compared many times.
 * @type {(fields: Fields, written: string, name: string, spelled: Map<unknown, string>) => void}
 */
function judgeSecondSpelling(fields, written, name, spelled) {
  const value = fields.given[written];
  const first = fields.raw(name);
  if (!spelled.has(first)) spelled.set(first, JSON.stringify(first));
  if (isFiller(value) || JSON.stringify(value) === spelled.get(first)) return;
  if (isFiller(first)) return void fields.written.set(name, written);
  const isAlias = normalised(written) !== normalised(name);
  if (isAlias && KEYS[fields.scope][name].harmless) return fields.ignore(written);
  const other = quote(fields.spelling(name));
  fields.fail("duplicate", written, `${quote(written)} and ${other} are one key with two values. Keep one.`);
}

/**
 * The code and advice for a key that its object does not have, unless it can be ignored.
 * @type {(fields: Fields, written: string) => [code: string, advice: string] | undefined}
 */
function objectionTo({ scope, given, written: found }, written) {
  const value = given[written];
  if (scope === "condition") return ["unknown_key", 'is not a key of "showIf", which takes "id" and "is" or "isNot".'];
  const unsupported = unsupportedKey(written);
  if (unsupported) {
    const isUsual = isFiller(value) || asBoolean(value) === !!unsupported.usually;
    return isUsual ? undefined : ["unsupported", `is not supported. ${unsupported.advice}`];
  }
  const home = SCOPES.find((other) => keyIn(other, written));
  const elsewhere = home && keyIn(home, written);
  if (elsewhere) {
    if (isNeedless(elsewhere.key, value)) return undefined;
    return ["misplaced_key", `belongs to ${PLACES[home]}, not to ${PLACES[scope]}.`];
  }
  // A short alias is near too many ordinary words.
  const absent = spellingsIn(scope).filter(
    ({ spelling, name }) => !found.has(name) && (spelling === name || spelling.length > 5),
  );
  const typo = typoOf(
    written,
    absent.map(({ spelling }) => spelling),
  );
  const meant = absent.find(({ spelling }) => spelling === typo);
  if (!meant || isUnset(meant.key, value) || meansOtherKey(meant.key, value)) return undefined;
  return ["unknown_key", `is not a key. Write "${meant.name}".`];
}

/**
 * Finds the keys that an object has in any spelling, and deals with all others.
 * @type {(fields: Fields, scope: Scope) => Fields}
 */
export function readKeys(fields, scope) {
  fields.scope = scope;
  const keys = Object.keys(isObject(fields.given) ? fields.given : {}).filter((key) => fields.given[key] != null);
  for (const key of keys) if (Object.hasOwn(KEYS[scope], key)) fields.written.set(key, key);

  const unknown = [];
  const spelled = new Map();
  for (const written of keys) {
    const name = keyIn(scope, written)?.name;
    if (!name) unknown.push(written);
    else if (!fields.written.has(name)) fields.written.set(name, written);
    else if (written !== name) judgeSecondSpelling(fields, written, name, spelled);
  }
  for (const written of unknown) {
    if (fields.report.isFull()) break;
    const objection = objectionTo(fields, written);
    if (objection) fields.fail(objection[0], written, `${quote(written)} ${objection[1]}`);
    else fields.ignore(written);
  }
  return fields;
}

/** @type {(fields: Fields, type: string, name: string, limitedTo: string[]) => void} */
function judgeKeyOfOtherType(fields, type, name, limitedTo) {
  const [key, value] = [KEYS.question[name], fields.raw(name)];
  // It says nothing that the type does not say already.
  if (isUnset(key, value) || TYPES[type].implies?.includes(name)) return;
  const isAnswerless = TYPES[type].value === "none" && ["required", "default", "readonly"].includes(name);
  if (isNeedless(key, value) || isAnswerless) return fields.ignore(name);
  const isTaker = (/** @type {string} */ other) => [TYPES[other].keys, TYPES[other].implies].flat().includes(name);
  const takers = limitedTo.length ? limitedTo : Object.keys(TYPES).filter(isTaker);
  const advice = `Leave it out, or use one of: ${takers.join(", ")}.`;
  fields.fail("misplaced_key", name, `The type ${type} takes no ${quote(fields.spelling(name))}. ${advice}`);
}

/**
 * Deals with the keys that a question has and its type does not take. Afterwards the question does not have them.
 * @type {(fields: Fields, type: string) => void}
 */
export function keepKeysOfType(fields, type) {
  for (const name in KEYS.question) {
    const written = fields.written.get(name);
    if (written === undefined) continue;
    const limitedTo = keyIn("question", written)?.types ?? [];
    if (TYPES[type].keys.includes(name) && (!limitedTo.length || limitedTo.includes(type))) continue;
    judgeKeyOfOtherType(fields, type, name, limitedTo);
    fields.written.delete(name);
  }
}
