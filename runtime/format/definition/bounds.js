// A question's `min` and `max`.
/** @import { Bound } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { rulesOf } from "../types/index.js";

/**
 * @param {string} type
 * @param {Fields} fields
 * @param {number} choices how many can be chosen at most
 * @returns {{ min?: Bound, max?: Bound }}
 */
export function readBounds(type, fields, choices) {
  const rules = rulesOf({ type }).bounds;
  if (!rules) return {};
  const problemsBefore = fields.report.count;
  const [min, max] = /** @type {const} */ (["min", "max"]).map((key) => {
    const given = fields.raw(key);
    return given === undefined ? undefined : (rules.read(given, key) ?? fields.mustBe("bad_bound", key, rules.name));
  });
  if (fields.report.count > problemsBefore) return {};

  const conflict = rules.conflict?.({ min, max }, choices);
  if (conflict) fields.mustBe("bad_bound", conflict.key, conflict.expected);
  else if (!rules.mayWrap && min !== undefined && max !== undefined && min > max) {
    fields.mustBe("bad_bound", "max", 'at least "min"');
  }
  return { min, max };
}
