/** @import { Question, Row, Rules } from "../model.js" */
import { compact } from "../definition/values.js";

/** @type {(grid: Question) => Question} */
const asRow = ({ id, label, multiple, options, required, showIf }) =>
  compact({ id, type: multiple ? "multiselect" : "radio", label, options, required, showIf });

/** @type {(grid: Question, row: Row) => Partial<Question>} */
function rowPrefill(grid, { prefill = grid.prefill }) {
  return prefill === undefined ? {} : { prefill, readonly: grid.readonly };
}

/** @type {Rules} */
export const grid = {
  check: () => undefined,
  asRow,
  expand: (question) =>
    (question.rows ?? []).map((row) =>
      compact({
        ...asRow(question),
        id: `${question.id}.${row.id}`,
        label: `${question.label}: ${row.label}`,
        description: row.description,
        default: row.default ?? question.default,
        ...rowPrefill(question, row),
        origin: { group: question, written: row },
      }),
    ),
  size: ({ rows = [], options, showIf, default: suggestion, prefill }) => ({
    questions: rows.length,
    answers: rows.length,
    copied: [options, showIf, suggestion, prefill],
    times: rows.length,
  }),
};
