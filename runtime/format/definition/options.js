// A question's options.
/** @import { Option, Question } from "../model.js" */
/** @import { Fields } from "./fields.js" */

import { quote } from "../problems.js";
import { rulesOf, takes } from "../types/index.js";
import { asBoolean, asString, compact, isObject } from "./fields.js";

const EXAMPLE = '["Red",{"value":"b","label":"Blue"}]';

/** @type {(item: Fields) => Partial<Option> | undefined} */
function readOption(item) {
  const { given } = item;
  // The usual spelling, of which a form may have 20,000.
  if (typeof given === "string" && given.trim()) return { value: given, label: given };
  if (!isObject(given) && asString(given) === undefined) {
    return item.failHere("wrong_type", `Write options like ${EXAMPLE}.`);
  }
  const option = isObject(given) ? item : item.asOnlyKey("value");
  const hasLabel = option.raw("label") !== undefined;
  const onlyLabel = hasLabel && option.raw("value") === undefined;
  const value = option.neededText(onlyLabel ? "label" : "value");
  const label = hasLabel && !onlyLabel ? option.neededText("label") : value;
  return compact({ value, label, description: option.text("description") });
}

/** @type {(fields: Fields, limit?: number) => Option[] | undefined} */
export function readOptions(fields, limit = 100) {
  const seen = new Set();
  const options = fields.list("options", limit, EXAMPLE)?.map((item) => {
    const option = readOption(item);
    const value = option?.value;
    if (value && seen.has(value)) item.failHere("duplicate", `The value ${quote(value)} is used twice.`);
    seen.add(value);
    return option;
  });
  return /** @type {Option[] | undefined} */ (options);
}

/**
 * The options with their `exclusive`. Earlier sites ignore that key, so one that cannot hold is no problem here either.
 * @type {(question: Question, fields: Fields) => Option[] | undefined}
 */
export function withExclusive(question, fields) {
  const { options, min = 0, rows = [] } = question;
  if (!takes(rulesOf(question).asRow?.(question) ?? question, "exclusive") || Number(min) > 1) return options;
  const suggestions = [question, ...rows].map((owner) => [owner.default].flat());
  const given = fields.raw("options");
  return options?.map((option, index) => {
    if (!asBoolean(given[index].exclusive)) return option;
    const isSuggestedWithOthers = suggestions.some((values) => values.length > 1 && values.includes(option.value));
    return isSuggestedWithOthers ? option : { ...option, exclusive: true };
  });
}
