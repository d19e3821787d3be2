/** @import { Scope } from "../model.js" */
/** @import { Report } from "../problems.js" */
import { quote, step } from "../problems.js";
import { KEYS } from "../table.js";
import { asBoolean, asString } from "./values.js";

/**
 * Typed access to one object of a definition, by the keys' own names. Each getter reports what is wrong, and then gives
 * undefined. `readKeys` must first find out which keys the object has.
 */
export class Fields {
  /**
   * For each key that the object has, how the author spelled it.
   * @type {Map<string, string>}
   */
  written = new Map();
  /** @type {Scope} */
  scope = "form";

  /**
   * @param {any} given
   * @param {string} pointer
   * @param {Report} report
   * @param {string} [subject] starts each message, like `Question "env": `
   */
  constructor(given, pointer, report, subject = "") {
    this.given = given;
    this.pointer = pointer;
    this.report = report;
    this.subject = subject;
  }

  /** @param {string} key */
  spelling(key) {
    return this.written.get(key) ?? key;
  }

  /** @param {string} key */
  has(key) {
    return this.written.has(key);
  }

  /** @param {string} key */
  raw(key) {
    return this.has(key) ? this.given[this.spelling(key)] : undefined;
  }

  /**
   * The object under a key.
   * @param {string} key
   */
  child(key) {
    return new Fields(this.raw(key), step(this.pointer, this.spelling(key)), this.report, this.subject);
  }

  /** @type {(code: string, key: string, message: string) => undefined} */
  fail(code, key, message) {
    return this.report.problem(code, step(this.pointer, this.spelling(key)), this.subject + message);
  }

  /** @type {(code: string, message: string) => undefined} */
  failHere(code, message) {
    return this.report.problem(code, this.pointer, this.subject + message);
  }

  /**
   * Reports a key whose value is not `expected`, and quotes the value.
   * @type {(code: string, key: string, expected: string) => undefined}
   */
  mustBe(code, key, expected) {
    return this.fail(code, key, `"${key}" must be ${expected}, not ${quote(this.raw(key))}.`);
  }

  /**
   * Lists a key under `ignored`.
   * @param {string} key
   */
  ignore(key) {
    return this.report.ignore(step(this.pointer, this.spelling(key)));
  }

  /** @param {string} key */
  text(key) {
    const text = asString(this.raw(key) ?? "");
    if (text === undefined) return this.mustBe("wrong_type", key, "a string");
    const { most = Infinity } = KEYS[this.scope][key];
    if (text.length <= most || [...text].length <= most) return text || undefined;
    return this.fail("too_long", key, `Shorten "${key}" to ${most} characters. It is ${quote(text)}.`);
  }

  /** @param {string} key */
  neededText(key) {
    const isBlank = asString(this.raw(key) ?? "")?.trim() === "";
    return isBlank ? this.fail("missing", key, `Add "${key}", a non-empty string.`) : this.text(key);
  }

  /** @type {(key: string) => true | undefined} */
  flag(key) {
    const flag = asBoolean(this.raw(key) ?? false);
    return flag === undefined ? this.mustBe("wrong_type", key, "true or false") : flag || undefined;
  }

  /** @type {(key: string, example: string, most?: number) => Fields[] | undefined} */
  list(key, example, most = KEYS[this.scope][key].most ?? Infinity) {
    const items = this.raw(key);
    const expected = `a list of 1 to ${most}, like ${example}`;
    if (items === undefined) return this.fail("missing", key, `Add "${key}", ${expected}.`);
    if (!Array.isArray(items)) return this.mustBe("wrong_type", key, expected);
    if (!items.length || items.length > most) {
      return this.fail("wrong_count", key, `"${key}" must be ${expected}. It has ${items.length}.`);
    }
    const { pointer } = this.child(key);
    return items.map((item, index) => new Fields(item, `${pointer}/${index}`, this.report, this.subject));
  }
}
