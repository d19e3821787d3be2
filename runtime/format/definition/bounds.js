// A question's `min` and `max`.
/** @import { Bound } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { rulesOf } from "../types/index.js";

/**
 * @param {Pick<import("../model.js").Question, "type" | "options" | "other">} question
 * @param {Fields} fields
 * @returns {{ min?: Bound, max?: Bound }}
 */
export function readBounds({ type, options, other }, fields) {
  const rules = rulesOf({ type }).bounds;
  if (!rules) return {};
  const problemsBefore = fields.report.count;
  const [min, max] = /** @type {const} */ (["min", "max"]).map((key) => {
    const given = fields.raw(key);
    return given === undefined ? undefined : (rules.read(given, key) ?? fields.mustBe("bad_bound", key, rules.name));
  });
  if (fields.report.count > problemsBefore) return {};

  const choices = options?.length ? options.length + (other ? 1 : 0) : Infinity;
  const conflict = rules.conflict?.({ min, max }, choices);
  if (conflict) fields.mustBe("bad_bound", conflict.key, conflict.expected);
  else if (!rules.mayWrap && min !== undefined && max !== undefined && min > max) {
    fields.mustBe("bad_bound", "max", 'at least "min"');
  }
  if (Number(min) > 1 && options?.some(({ exclusive }) => exclusive)) {
    fields.mustBe("bad_bound", "min", 'at most 1 beside an "exclusive" option, which is chosen alone');
  }
  return { min, max };
}
