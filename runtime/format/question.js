/** @import { Option, Question, Report, Value } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { typeNamed, types } from "../types/index.js";
import { readBounds } from "./bounds.js";
import { readCondition } from "./conditions.js";
import { asBoolean, asString, compact, fieldsOf, isObject } from "./fields.js";
import { quote } from "./problems.js";

export const QUESTION_EXAMPLE = '{"id":"name","label":"Name?","type":"text"}';
const OPTIONS_EXAMPLE = '["Red",{"value":"b","label":"Blue"}]';

/**
 * @param {Fields} fields
 * @param {string} pointer
 * @param {Report} report
 */
function readOptions(fields, pointer, report) {
  const seen = new Set();
  const options = fields.list("options", 100, OPTIONS_EXAMPLE)?.map((item, index) => {
    const at = `${pointer}/options/${index}`;
    if (!isObject(item) && asString(item) === undefined) {
      return report("wrong_type", at, `Write options like ${OPTIONS_EXAMPLE}.`);
    }
    const option = isObject(item)
      ? fieldsOf(item, at, report)
      : fieldsOf({ value: item }, at, (code, _, message) => report(code, at, message));
    const hasLabel = option.raw("label") !== undefined;
    const onlyLabel = hasLabel && option.raw("value") === undefined;
    const value = option.neededText(onlyLabel ? "label" : "value");
    const label = hasLabel && !onlyLabel ? option.neededText("label") : value;
    if (value && seen.has(value)) report("duplicate", at, `The value ${quote(value)} is used twice.`);
    seen.add(value);
    return compact({ value, label, description: option.text("description") });
  });
  return /** @type {Option[] | undefined} */ (options);
}

/**
 * @param {Question} question
 * @param {Fields} fields
 */
function readDefault(question, fields) {
  const given = fields.raw("default");
  const { empty, check } = types[question.type];
  if (given === undefined || given === "" || given.length === 0 || empty === undefined) return undefined;
  const isList = Array.isArray(empty);
  let value = isList
    ? Array.isArray(given)
      ? given.map(asString)
      : undefined
    : (empty === "" ? asString : asBoolean)(given);
  if (value === undefined || check(question, /** @type {Value} */ (value))) {
    const shape = isList ? "a list of option values" : empty === "" ? "a string" : "true or false";
    return fields.fail("bad_default", "default", `"default" must be ${shape} that is a valid answer to this question.`);
  }
  if (question.type === "multiselect") {
    const chosen = /** @type {string[]} */ (value);
    value = question.options?.map((option) => option.value).filter((option) => chosen.includes(option));
  }
  return /** @type {string | string[] | boolean} */ (value);
}

/**
 * The keys whose meaning depends on the type.
 * @param {string} type
 * @param {Fields} fields
 * @param {string} pointer
 * @param {Report} report
 */
function readTypedKeys(type, fields, pointer, report) {
  const { hasOptions, allowsOther, typed, bounds } = types[type];
  /** @type {(key: string, fits: unknown) => true | undefined} */
  const flagIf = (key, fits) =>
    fields.flag(key) && (fits ? true : fields.fail("misplaced_key", key, `A ${type} takes no "${key}".`));
  const textIf = (/** @type {string} */ key, /** @type {unknown} */ fits) => (fits ? fields.text(key) : undefined);
  // Shown as one Yes box, this would be another question than the one meant.
  if (type === "checkbox" && Array.isArray(fields.raw("options")) && fields.raw("options").length > 1) {
    fields.fail("misplaced_key", "options", 'A checkbox is one Yes box. For options use "multiselect".');
  }
  const options = hasOptions && readOptions(fields, pointer, report);
  const other = flagIf(fields.raw("other") === undefined ? "allow_free_text" : "other", allowsOther);
  return {
    placeholder: textIf("placeholder", typed && bounds !== "date" && bounds !== "time"),
    other,
    integer: type === "scale" ? undefined : flagIf("integer", type === "number"),
    options,
    ...readBounds(type, fields, options ? options.length + (other ? 1 : 0) : Infinity),
    minLabel: textIf("minLabel", type === "scale"),
    maxLabel: textIf("maxLabel", type === "scale"),
  };
}

/**
 * @param {unknown} given
 * @param {string} pointer
 * @param {Map<string, Question | undefined>} earlier by id; undefined where the question is too broken to test values against
 * @param {Report} report
 */
export function readQuestion(given, pointer, earlier, report) {
  if (!isObject(given)) return report("wrong_type", pointer, `Write a question like ${QUESTION_EXAMPLE}.`);
  const fields = fieldsOf(given, pointer, report);
  const id = fields.neededText("id", 200);
  const typeName = fields.raw("type");
  const type = typeof typeName === "string" ? typeNamed(typeName) : undefined;
  if (!type) {
    const code = typeName === undefined ? "missing" : "unknown_type";
    fields.fail(code, "type", `"type" must be one of: ${Object.keys(types).join(", ")}.`);
  }

  let sound = !!type;
  /** @type {Report} */
  const reportUnsound = (...problem) => {
    sound = false;
    return report(...problem);
  };
  const question = /** @type {Question} */ ({
    id,
    type,
    label: fields.neededText("label", 500),
    description: fields.text("description"),
    required: type === "heading" ? undefined : fields.flag("required"),
    ...(type && readTypedKeys(type, fieldsOf(given, pointer, reportUnsound), pointer, reportUnsound)),
  });
  if (sound) question.default = readDefault(question, fields);
  question.showIf = readCondition(fields.raw("showIf"), `${pointer}/showIf`, earlier, report);

  if (id && earlier.has(id)) fields.fail("duplicate", "id", `The id ${quote(id)} is used twice.`);
  else if (id) earlier.set(id, sound ? question : undefined);
  return compact(question);
}
