/** @import { Fields } from "./fields.js" */
import { types } from "../types/index.js";
import { isDate, isTime } from "../types/moment.js";
import { NUMBER } from "../types/number.js";

const MAX_STEPS = 11;

/** @param {any} given */
const asNumber = (given) =>
  (typeof given === "number" || (typeof given === "string" && NUMBER.test(given))) && Number.isFinite(+given)
    ? +given + 0
    : undefined;

/** @param {number} least */
const wholeFrom = (least) => (/** @type {unknown} */ given) => {
  const number = asNumber(given) ?? NaN;
  return Number.isSafeInteger(number) && number >= least ? number : undefined;
};

/** @param {(text: string) => boolean} test */
const textThat = (test) => (/** @type {unknown} */ given) =>
  typeof given === "string" && test(given) ? given : undefined;

/**
 * @param {string} kind
 * @returns {[read: (given: unknown) => number | string | undefined, expected: string]}
 */
function readerOf(kind) {
  if (kind === "date") return [textThat(isDate), "YYYY-MM-DD"];
  if (kind === "time") return [textThat(isTime), "HH:MM"];
  if (kind === "number") return [asNumber, "a number"];
  if (kind === "steps") return [wholeFrom(-Infinity), "a whole number"];
  return [wholeFrom(kind === "top" ? 1 : 0), "a whole number above 0"];
}

/**
 * @param {string} type
 * @param {Fields} fields
 * @param {number} choices how many can be chosen at most
 */
export function readBounds(type, fields, choices) {
  const kind = types[type].bounds;
  let readable = true;
  const [min, max] = ["min", "max"].map((key) => {
    if (fields.raw(key) === undefined) return undefined;
    if (!kind || (kind === "top" && key === "min"))
      return fields.fail("misplaced_key", key, `A ${type} takes no "${key}".`);
    const [read, expected] = readerOf(kind);
    const bound = read(fields.raw(key));
    if (bound !== undefined && !(kind === "count" && key === "max" && !bound)) return bound;
    readable = false;
    return fields.fail("bad_bound", key, `"${key}" must be ${expected}.`);
  });
  if (!readable) return {};

  const lastKey = max === undefined ? "min" : "max";
  if (kind === "steps") {
    const steps = Number(max ?? 5) - Number(min ?? 1) + 1;
    if (steps < 2 || steps > MAX_STEPS) {
      fields.fail("bad_bound", lastKey, `A scale has 2 to ${MAX_STEPS} steps; "min" is 1 and "max" 5 unless given.`);
    }
  } else if (min !== undefined && max !== undefined && min > max) {
    fields.fail("bad_bound", "max", '"max" must not be below "min".');
  } else if (kind === "count" && Number(min) > choices) {
    fields.fail("bad_bound", "min", '"min" must not be above the number of options.');
  }
  return { min, max };
}
