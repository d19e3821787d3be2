// A repeat's `prefill`: the entries of a table.
/** @import { Question, Value } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { quote, step } from "../problems.js";
import { prefillOfCell } from "../repeats/entries.js";
import { LIMITS } from "../table.js";
import { rulesOf } from "../types/index.js";
import { inStandardOrder } from "./default.js";
import { asPrefill, isEmptyPrefill, objectionToPrefill } from "./prefill.js";
import { isFiller, isObject } from "./values.js";

/**
 * Reports the keys that need a repeat around them, or must not have one. Afterwards the question does not have them.
 * @type {(fields: Fields, isInner: boolean) => void}
 */
export function rejectMisplacedTableKeys(fields, isInner) {
  for (const key of isInner ? ["prefill", "prefillOther"] : ["sum", "mustSum"]) {
    const given = fields.raw(key);
    if (given === undefined || isFiller(given) || (key === "sum" && !fields.flag(key))) continue;
    const advice = isInner
      ? `belongs to the repeat, as a list of entries like [{"item":"Desk"}], or as entry= and cell=.`
      : "belongs to a number inside a repeat.";
    fields.fail("misplaced_key", key, `"${key}" ${advice}`);
    fields.written.delete(key);
  }
}

/** @type {(column: Question, given: unknown, fail: (message: string) => undefined) => Value | undefined} */
function readCell(column, given, fail) {
  if (rulesOf(column).startsEmpty) return fail("takes no value. Leave its cell out.");
  const cell = asPrefill(column, given);
  if (cell === undefined) return fail(`must be ${rulesOf(column).shape?.name}, not ${quote(given)}.`);
  const { prefill = cell, prefillOther } = prefillOfCell(column, cell);
  if (prefillOther?.trim() === "") return fail("has Other without its text.");
  const objection = objectionToPrefill(column, prefill, prefillOther);
  if (objection) return fail(`holds ${quote(given)}, which ${objection}`);
  const ordered = inStandardOrder(column, prefill);
  if (prefillOther === undefined) return ordered;
  return Array.isArray(ordered) ? [...ordered, prefillOther] : prefillOther;
}

/**
 * An entry is an object of values by id, or a list of them in the order of the questions.
 * @type {(item: Fields, number: number, columns: Question[]) => Record<string, Value>}
 */
function readEntry(item, number, columns) {
  const ids = columns.map(({ id }) => id);
  const byId = isObject(item.given);
  const cells = byId || Array.isArray(item.given) ? item.given : [item.given];
  const known = `Its questions are ${ids.map(quote).join(", ")}.`;
  if (!byId && cells.length > ids.length) {
    item.failHere("wrong_count", `Entry ${number} has a cell too many: ${quote(cells[ids.length])}. ${known}`);
  }
  const unknown = byId ? Object.keys(cells).find((id) => !ids.includes(id) && cells[id] !== null) : undefined;
  if (unknown !== undefined) item.fail("unknown_key", unknown, `Entry ${number} has ${quote(unknown)}. ${known}`);

  const filled = columns.flatMap((column, index) => {
    const key = byId ? column.id : `${index}`;
    const given = Object.hasOwn(cells, key) ? (cells[key] ?? "") : "";
    /** @param {string} message */
    const fail = (message) =>
      item.report.problem(
        "bad_prefill",
        step(item.pointer, key),
        `${item.subject}In entry ${number}, ${quote(column.id)} ${message}`,
      );
    const cell = isEmptyPrefill(given) ? undefined : readCell(column, given, fail);
    return cell === undefined ? [] : [[column.id, cell]];
  });
  return Object.fromEntries(filled);
}

/** @type {(repeat: Question, fields: Fields) => any} */
export function readEntries({ questions = [], min = 0, max = Infinity, fixed }, fields) {
  if (isFiller(fields.raw("prefill") ?? "")) {
    if (fixed) fields.fail("missing", "prefill", 'Add "prefill": "fixed" keeps the entries that it lists.');
    return undefined;
  }
  const items = fields.list("prefill", '[{"item":"Desk"}]', LIMITS.entries) ?? [];
  if (items.length > Number(max)) fields.mustBe("bad_bound", "max", `at least the ${items.length} prefilled entries`);
  if (fixed && items.length && items.length < Number(min)) {
    fields.mustBe("bad_bound", "min", `at most the ${items.length} fixed entries`);
  }
  return items.map((item, index) => readEntry(item, index + 1, questions));
}
