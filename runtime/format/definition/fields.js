/** @import { Report } from "../model.js" */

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

/** Typed access to one object of a definition. Each getter reports what is wrong and then gives undefined. */
export class Fields {
  /**
   * @param {any} given
   * @param {string} pointer
   * @param {Report} report
   */
  constructor(given, pointer, report) {
    this.given = given;
    this.pointer = pointer;
    this.report = report;
  }

  /** @param {string} key */
  raw(key) {
    return this.given?.[key] ?? undefined;
  }

  /** @type {(path: string, given: unknown) => Fields} */
  within(path, given) {
    return new Fields(given, `${this.pointer}/${path}`, this.report);
  }

  /**
   * A bare string, read as an object that has it under `key`.
   * @param {string} key
   */
  asOnlyKey(key) {
    return new Fields({ [key]: this.given }, this.pointer, (code, _, message) => this.failHere(code, message));
  }

  /** @type {(code: string, key: string, message: string) => undefined} */
  fail(code, key, message) {
    return this.report(code, `${this.pointer}/${key}`, message);
  }

  /** @type {(code: string, message: string) => undefined} */
  failHere(code, message) {
    return this.report(code, this.pointer, message);
  }

  /** @param {string} key */
  text(key) {
    const value = asString(this.raw(key) ?? "");
    return value === undefined ? this.fail("wrong_type", key, `"${key}" must be a string.`) : value || undefined;
  }

  /** @type {(key: string, limit?: number) => string | undefined} */
  neededText(key, limit = Infinity) {
    const isBlank = asString(this.raw(key) ?? "")?.trim() === "";
    if (isBlank) return this.fail("missing", key, `Add "${key}", a non-empty string.`);
    const value = this.text(key);
    if (value && value.length > limit && [...value].length > limit) {
      return this.fail("too_long", key, `Shorten "${key}" to ${limit} characters.`);
    }
    return value;
  }

  /** @type {(key: string) => true | undefined} */
  flag(key) {
    const value = asBoolean(this.raw(key) ?? false);
    return value === undefined ? this.fail("wrong_type", key, `"${key}" must be true or false.`) : value || undefined;
  }

  /** @type {(key: string, limit: number, example: string) => Fields[] | undefined} */
  list(key, limit, example) {
    const items = this.raw(key);
    const advice = `"${key}" must be a list of 1 to ${limit}, like ${example}.`;
    if (!Array.isArray(items)) return this.fail(items === undefined ? "missing" : "wrong_type", key, advice);
    if (!items.length || items.length > limit) return this.fail("wrong_count", key, advice);
    return items.map((item, index) => this.within(`${key}/${index}`, item));
  }
}
