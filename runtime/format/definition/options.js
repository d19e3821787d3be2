// A question's options.
/** @import { Option, Question } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { quote } from "../problems.js";
import { rulesOf, takes } from "../types/index.js";
import { readKeys } from "./key-rule.js";
import { asString, compact, isObject } from "./values.js";

const EXAMPLE = '["Red",{"value":"b","label":"Blue"}]';

/** @type {(item: Fields, owner: Question) => true | undefined} */
function readExclusive(item, owner) {
  if (!owner.multiple && rulesOf(owner).implies?.includes("exclusive")) return undefined;
  if (owner.multiple || takes(owner, "exclusive")) return true;
  return item.fail("misplaced_key", "exclusive", `An option of a ${owner.type} cannot be "exclusive". Leave it out.`);
}

/** @type {(item: Fields) => Option | undefined} */
function readPlainOption(item) {
  const text = asString(item.given);
  if (text === undefined) {
    return item.failHere("wrong_type", `Write options like ${EXAMPLE}, not ${quote(item.given)}.`);
  }
  return text.trim() ? { value: text, label: text } : item.failHere("missing", "An option must not be empty.");
}

/** @type {(item: Fields, owner: Question) => Partial<Option> | undefined} */
function readOption(item, owner) {
  if (!isObject(item.given)) return readPlainOption(item);
  readKeys(item, "option");
  const hasLabel = item.raw("label") !== undefined;
  const onlyLabel = hasLabel && item.raw("value") === undefined;
  const value = item.neededText(onlyLabel ? "label" : "value");
  const label = hasLabel && !onlyLabel ? item.neededText("label") : value;
  const [description, image] = [item.text("description"), item.text("image")];
  const exclusive = item.flag("exclusive") && readExclusive(item, owner);
  return compact({ value, label, description, image, exclusive });
}

/**
 * @param {Fields} fields
 * @param {Question} owner its type, and whether a grid is `multiple`
 */
export function readOptions(fields, owner) {
  const seen = new Set();
  const options = fields.list("options", EXAMPLE, rulesOf(owner).most?.options)?.flatMap((item) => {
    const option = readOption(item, owner);
    if (!option?.value) return [];
    if (seen.has(option.value))
      return item.failHere("duplicate", `The value ${quote(option.value)} is used twice.`) ?? [];
    seen.add(option.value);
    return option;
  });
  return /** @type {Option[] | undefined} */ (options);
}

/**
 * The value of the option that `text` names, by its value or else by a label that no other option has.
 * @type {(question: Question, text: string) => string | undefined}
 */
export function valueNamed({ options = [] }, text) {
  if (options.some(({ value }) => value === text)) return text;
  const labelled = options.filter(({ label }) => label === text);
  return labelled.length === 1 ? labelled[0].value : undefined;
}

/**
 * Ends a message about a value that is no option.
 * @param {Question} question
 */
export function listOfValues({ options }) {
  if (!options) return "";
  const values = options.slice(0, 10).map(({ value }) => quote(value));
  return ` Its values are ${values.join(", ")}${options.length > values.length ? " and more" : ""}.`;
}
