/** @import { Fault, Option, Question, Rules } from "../model.js" */
import { rangeOf } from "./checks.js";
import { TEXT } from "./shapes.js";

const WHEN = rangeOf("too_early", "too_late");

/** @param {string} text */
const isDate = (text) => /^(?!0000)\d{4}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text);

/** @param {string} text */
const isTime = (text) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text);

const INSTANT = /^(.{10})T(.{5})(:[0-5]\d(\.\d+)?)?(Z|[+-](0\d|1[0-4]):[0-5]\d)$/;

/** @param {string} text */
function parseInstant(text) {
  const [, day, hour] = INSTANT.exec(text) ?? [];
  return day && isDate(day) && isTime(hour) ? new Date(text) : undefined;
}

/**
 * The moment that an option names, if its value and label are one ISO instant with an offset.
 * @param {Option} option
 */
export const instantOf = ({ value, label }) =>
  value === label && /\dT\d/.test(value) ? parseInstant(value) : undefined;

/**
 * @param {string} spelling
 * @param {(text: string) => boolean} isValid
 * @param {string} code
 * @returns {Rules<string>}
 */
function moment(spelling, isValid, code) {
  /** @param {unknown} given */
  const read = (given) => (typeof given === "string" && isValid(given) ? given : undefined);
  return {
    // A picker cannot be filled with anything else.
    shape: { ...TEXT, fits: (stored) => stored === "" || read(stored) !== undefined },
    bounds: { name: spelling, read },
    check: (question, value) => (isValid(value) ? WHEN.check(question, value) : { code }),
    limits: WHEN.limits,
  };
}

/** @param {unknown} day */
const isBeforeYear1000 = (day) => `${day}`.startsWith("0");

/** @type {Rules<string>} */
export const date = {
  ...moment("YYYY-MM-DD", isDate, "not_date"),
  // A picker takes "27" for the year 27. Only a question whose bounds reach back so far can mean that.
  clean(typed, { min, max }) {
    const isShort = isDate(typed) && isBeforeYear1000(typed) && ![min, max].some(isBeforeYear1000);
    return isShort ? { code: "short_year" } : typed;
  },
};

const clock = moment("HH:MM", isTime, "not_time");

/**
 * The one limit of a range that runs over midnight, such as 22:00 to 05:00.
 * @type {(bounds: Pick<Question, "min" | "max">) => Fault | undefined}
 */
const overnight = ({ min, max }) =>
  min && max && min > max ? { code: "out_of_hours", limit: min, until: max } : undefined;

/** @type {Rules<string>} */
export const time = {
  ...clock,
  bounds: clock.bounds && { ...clock.bounds, mayWrap: true },
  check(question, value) {
    const range = overnight(question);
    if (!range || !isTime(value)) return clock.check(question, value);
    return `${range.until}` < value && value < `${range.limit}` ? range : undefined;
  },
  limits(question) {
    const range = overnight(question);
    return range ? [range] : WHEN.limits(question);
  },
};
