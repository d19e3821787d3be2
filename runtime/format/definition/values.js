// Reads the plain values of a definition, with the near misses that have one meaning.

/** @param {unknown} value */
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/**
 * Whether it is `""` or `[]`, which models give for keys that they do not need.
 * @param {unknown} value
 */
export const isFiller = (value) => value === "" || (Array.isArray(value) && !value.length);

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
