/** @import { Bound } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { types } from "../types/index.js";

/**
 * @param {string} type
 * @param {Fields} fields
 * @param {number} choices how many can be chosen at most
 * @returns {{ min?: Bound, max?: Bound }}
 */
export function readBounds(type, fields, choices) {
  const { keys, bounds: rules } = types[type];
  let readable = true;
  /** @param {"min" | "max"} key */
  function read(key) {
    const given = fields.raw(key);
    if (given === undefined) return undefined;
    if (!rules || !keys.includes(key)) return fields.fail("misplaced_key", key, `A ${type} takes no "${key}".`);
    const bound = rules.read(given, key);
    if (bound !== undefined) return bound;
    readable = false;
    return fields.fail("bad_bound", key, `"${key}" must be ${rules.name}.`);
  }
  const [min, max] = [read("min"), read("max")];
  if (!readable) return {};

  const conflict = rules?.conflict?.({ min, max }, choices);
  if (conflict) fields.fail("bad_bound", conflict.key, conflict.message);
  else if (min !== undefined && max !== undefined && min > max) {
    fields.fail("bad_bound", "max", '"max" must not be below "min".');
  }
  return { min, max };
}
