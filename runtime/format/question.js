/** @import { Option, Question, Report, TypeKey } from "./model.js" */
/** @import { Fields } from "./fields.js" */
import { readBounds } from "./bounds.js";
import { readCondition } from "./conditions.js";
import { asString, compact, fieldsOf, isObject } from "./fields.js";
import { quote } from "./problems.js";
import { rulesOf, startsSection, typeNamed, types } from "./types/index.js";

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
 * The keys whose meaning depends on the type.
 * @param {string} type
 * @param {Fields} fields
 * @param {string} pointer
 * @param {Report} report
 */
function readTypeKeys(type, fields, pointer, report) {
  const { keys, vet, alwaysWhole } = types[type];
  /** @type {(key: TypeKey, spelling?: string) => true | undefined} */
  function flag(key, spelling = key) {
    if (!fields.flag(spelling)) return undefined;
    return keys.includes(key) || fields.fail("misplaced_key", spelling, `A ${type} takes no "${spelling}".`);
  }
  /** @param {TypeKey} key */
  const text = (key) => (keys.includes(key) ? fields.text(key) : undefined);

  vet?.(fields);
  const options = keys.includes("options") ? readOptions(fields, pointer, report) : undefined;
  const other = flag("other", fields.raw("other") === undefined ? "allow_free_text" : "other");
  return {
    placeholder: text("placeholder"),
    other,
    integer: alwaysWhole ? undefined : flag("integer"),
    options,
    ...readBounds(type, fields, options ? options.length + (other ? 1 : 0) : Infinity),
    minLabel: text("minLabel"),
    maxLabel: text("maxLabel"),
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
    required: type && startsSection({ type }) ? undefined : fields.flag("required"),
    ...(type && readTypeKeys(type, fieldsOf(given, pointer, reportUnsound), pointer, reportUnsound)),
  });
  if (sound) question.default = readDefault(question, fields);
  question.showIf = readCondition(fields.raw("showIf"), `${pointer}/showIf`, earlier, report);

  if (id && earlier.has(id)) fields.fail("duplicate", "id", `The id ${quote(id)} is used twice.`);
  else if (id) earlier.set(id, sound ? question : undefined);
  return compact(question);
}
