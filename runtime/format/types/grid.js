/** @import { Question, Rules } from "../model.js" */
import { compact } from "../definition/values.js";

/** @type {(grid: Question) => Question} */
const asRow = ({ id, label, multiple, options, required, showIf }) =>
  compact({ id, type: multiple ? "multiselect" : "radio", label, options, required, showIf });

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
        origin: { group: question, written: row },
      }),
    ),
  size: ({ rows = [], options, showIf, default: suggestion }) => ({
    questions: rows.length,
    answers: rows.length,
    copied: [options, showIf, suggestion],
    times: rows.length,
  }),
};
