// A grid's rows.
/** @import { Question, Row } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { quote } from "../problems.js";
import { KEYS } from "../table.js";
import { readDefault } from "./default.js";
import { readKeys } from "./key-rule.js";
import { readPrefill } from "./prefill.js";
import { asString, compact, isObject } from "./values.js";

const EXAMPLE = '["eslint",{"id":"react","label":"React 19"}]';

/** @type {(item: Fields) => Row | undefined} */
function readBareRow(item) {
  const id = asString(item.given);
  const { most = Infinity } = KEYS.row.id;
  if (id === undefined) return item.failHere("wrong_type", `Write rows like ${EXAMPLE}, not ${quote(item.given)}.`);
  if (!id.trim()) return item.failHere("missing", "A row must not be empty.");
  if ([...id].length > most) return item.failHere("too_long", `Shorten the row ${quote(id)} to ${most} characters.`);
  return { id, label: id };
}

/** @type {(item: Fields, asked?: Question) => Partial<Row> | undefined} */
function readRow(item, asked) {
  if (!isObject(item.given)) return readBareRow(item);
  readKeys(item, "row");
  const hasLabel = item.raw("label") !== undefined;
  const onlyLabel = hasLabel && item.raw("id") === undefined;
  if (onlyLabel) item.written.set("id", item.spelling("label"));
  const id = item.neededText("id");
  const label = hasLabel && !onlyLabel ? item.neededText("label") : id;
  return compact({
    id,
    label,
    description: item.text("description"),
    default: asked && readDefault(asked, item),
    prefill: asked && readPrefill(asked, item).prefill,
  });
}

/**
 * @param {Fields} grid
 * @param {Question} [asked] the question that each row is, unless it is too broken to test defaults against
 */
export function readRows(grid, asked) {
  const seen = new Set();
  const rows = grid.list("rows", EXAMPLE)?.flatMap((item) => {
    const row = readRow(item, asked);
    if (!row?.id) return [];
    if (seen.has(row.id)) item.failHere("duplicate", `The row ${quote(row.id)} is used twice.`);
    seen.add(row.id);
    return row;
  });
  return /** @type {Row[] | undefined} */ (rows);
}
