/**
 * A copy of plain objects and lists. Unlike `structuredClone`, it exists in every browser that we support.
 * @template T
 * @param {T} value
 * @returns {T}
 */
export function deepCopy(value) {
  if (typeof value !== "object" || !value) return value;
  if (Array.isArray(value)) return /** @type {T} */ (value.map(deepCopy));
  return /** @type {T} */ (Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepCopy(inner)])));
}
