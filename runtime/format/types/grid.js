/** @import { PartReader, Question, Row, TypeRules } from "../model.js" */
/** @import { Fields } from "../definition/fields.js" */
import { asString, compact, isObject } from "../definition/fields.js";
import { quote } from "../problems.js";

const ROWS_EXAMPLE = '["eslint",{"id":"react","label":"React 19"}]';

/** @type {(grid: Question) => Question} */
const asRow = ({ id, label, multiple, options, required, showIf }) =>
  compact({ id, type: multiple ? "multiselect" : "radio", label, options, required, showIf });

/** @type {(item: Fields, grid: Question, reader: PartReader) => Row | undefined} */
function readRow(item, grid, { readDefault }) {
  if (!isObject(item.given) && asString(item.given) === undefined) {
    return item.failHere("wrong_type", `Write rows like ${ROWS_EXAMPLE}.`);
  }
  const row = isObject(item.given) ? item : item.asOnlyKey("id");
  const idKey = ["id", "value", "label"].find((key) => row.raw(key) !== undefined) ?? "id";
  const id = row.neededText(idKey, 200);
  const hasOwnLabel = idKey !== "label" && row.raw("label") !== undefined;
  return /** @type {Row} */ (
    compact({
      id,
      label: hasOwnLabel ? row.neededText("label", 500) : id,
      description: row.text("description"),
      default: readDefault(asRow(grid), row),
    })
  );
}

/** @type {TypeRules} */
export const grid = {
  keys: ["options", "multiple", "rows"],
  empty: null,
  mostOptions: 11,
  check: () => undefined,
  asRow,
  readParts(question, reader) {
    const seen = new Set();
    const rows = reader.fields.list("rows", 200, ROWS_EXAMPLE)?.flatMap((item) => {
      const row = readRow(item, question, reader);
      if (!row?.id) return [];
      if (seen.has(row.id)) item.failHere("duplicate", `The row ${quote(row.id)} is used twice.`);
      seen.add(row.id);
      return row;
    });
    return { rows, default: reader.readDefault(asRow(question), reader.fields) };
  },
  expand: (question) =>
    (question.rows ?? []).map((row) =>
      compact({
        ...asRow(question),
        id: `${question.id}.${row.id}`,
        label: `${question.label}: ${row.label}`,
        description: row.description,
        default: row.default ?? question.default,
        origin: { group: question, written: row },
      }),
    ),
  size: ({ rows = [], options, showIf, default: suggestion }) => ({
    questions: rows.length,
    answers: rows.length,
    copied: [options, showIf, suggestion],
    times: rows.length,
  }),
  wording: ({ multiple, rows = [] }) => [multiple, rows.map(({ id, label, description }) => [id, label, description])],
};
