/** @import { Report } from "./model.js" */

/** @param {unknown} value */
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/**
 * @param {unknown} value
 * @returns {string | undefined}
 */
export const asString = (value) => (typeof value === "string" || Number.isSafeInteger(value) ? `${value}` : undefined);

/**
 * @param {unknown} value
 * @returns {boolean | undefined}
 */
export function asBoolean(value) {
  const word = typeof value === "string" ? value.toLowerCase() : value;
  if (word === true || word === "true" || word === "yes") return true;
  if (word === false || word === "false" || word === "no") return false;
  return undefined;
}

// A plain link spells a bound as the agent's language prints it, which may be `1e-07`.
const SPELLED_NUMBER = /^-?\d+(\.\d+)?(e[-+]?\d+)?$/i;

/** @param {unknown} value */
export function asNumber(value) {
  const isNumeric = typeof value === "number" || (typeof value === "string" && SPELLED_NUMBER.test(value));
  // Adding zero turns -0 into 0.
  return isNumeric && Number.isFinite(Number(value)) ? Number(value) + 0 : undefined;
}

/** @param {unknown} value */
export function asWholeNumber(value) {
  const number = asNumber(value);
  return Number.isSafeInteger(number) ? number : undefined;
}

/**
 * Drops the keys that say nothing.
 * @template {object} T
 * @param {T} object
 */
export const compact = (object) =>
  /** @type {T} */ (Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)));

/**
 * Typed access to one object of a definition. Each getter reports what is wrong and then gives undefined.
 * @param {any} object
 * @param {string} pointer
 * @param {Report} report
 */
export function fieldsOf(object, pointer, report) {
  /** @type {(key: string) => any} */
  const raw = (key) => object[key] ?? undefined;
  /** @type {(code: string, key: string, message: string) => undefined} */
  const fail = (code, key, message) => report(code, `${pointer}/${key}`, message);

  /** @param {string} key */
  function text(key) {
    const value = asString(raw(key));
    if (value === undefined && raw(key) !== undefined) return fail("wrong_type", key, `"${key}" must be a string.`);
    return value || undefined;
  }

  return {
    raw,
    fail,
    text,
    /** @type {(key: string, limit?: number) => string | undefined} */
    neededText(key, limit = Infinity) {
      if (asString(raw(key) ?? "")?.trim() === "") return fail("missing", key, `Add "${key}", a non-empty string.`);
      const value = text(key);
      if (value && value.length > limit && [...value].length > limit) {
        return fail("too_long", key, `Shorten "${key}" to ${limit} characters.`);
      }
      return value;
    },
    /** @type {(key: string) => true | undefined} */
    flag: (key) =>
      (asBoolean(raw(key) ?? false) ?? fail("wrong_type", key, `"${key}" must be true or false.`)) || undefined,
    /** @type {(key: string, limit: number, example: string) => unknown[] | undefined} */
    list(key, limit, example) {
      const items = raw(key);
      const advice = `"${key}" must be a list of 1 to ${limit}, like ${example}.`;
      if (!Array.isArray(items)) return fail(items === undefined ? "missing" : "wrong_type", key, advice);
      return items.length && items.length <= limit ? items : fail("wrong_count", key, advice);
    },
  };
}

/** @typedef {ReturnType<typeof fieldsOf>} Fields */
