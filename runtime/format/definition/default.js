// The `default` of a question or of a grid's row.
/** @import { Question, Value } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { quote } from "../problems.js";
import { rulesOf } from "../types/index.js";
import { listOfValues, valueNamed } from "./options.js";
import { isFiller } from "./values.js";

/**
 * Puts an option's value in the place of its label.
 * @type {(question: Question, value: Value) => Value}
 */
export function withOptionValues(question, value) {
  const named = (/** @type {string} */ text) => valueNamed(question, text) ?? text;
  if (Array.isArray(value)) return value.length > Number(question.options?.length) + 1 ? value : value.map(named);
  return typeof value === "string" ? named(value) : value;
}

/** @type {(question: Question, fields: Fields) => Value | undefined} */
export function readDefault(question, fields) {
  const given = fields.raw("default");
  const { shape, check } = rulesOf(question);
  if (given === undefined || isFiller(given) || !shape) return undefined;

  const read = shape.read(given);
  if (read === undefined) return fields.mustBe("bad_default", "default", shape.name);
  const value = withOptionValues(question, read);
  const fault = check(question, value);
  if (fault) {
    const values = fault.code === "not_option" ? listOfValues(question) : "";
    const message = `"default" must be a valid answer, but ${quote(given)} gives ${fault.code}.${values}`;
    return fields.fail("bad_default", "default", message);
  }
  return inStandardOrder(question, value);
}

/**
 * The order of ticks means nothing, so a multiselect's values follow its options.
 * @type {(question: Question, value: Value) => Value}
 */
export function inStandardOrder(question, value) {
  if (!Array.isArray(value) || rulesOf(question).ordered) return value;
  return (question.options ?? []).map((option) => option.value).filter((declared) => value.includes(declared));
}
