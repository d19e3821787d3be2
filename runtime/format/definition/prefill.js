// The `prefill` of a question, of a grid's row or of a table's cell.
/** @import { Question, Value } from "../model.js" */
/** @import { Fields } from "./fields.js" */
import { quote } from "../problems.js";
import { plainDigits } from "../repeats/sums.js";
import { rulesOf } from "../types/index.js";
import { LIST } from "../types/shapes.js";
import { inStandardOrder, withOptionValues } from "./default.js";
import { listOfValues } from "./options.js";
import { isFiller } from "./values.js";

/** A control can show a value with any other fault, for the person to mend. */
const CANNOT_BE_SHOWN = ["not_option", "not_date", "not_time"];

/**
 * Whether a prefill or a cell says nothing.
 * @param {unknown} given
 */
export const isEmptyPrefill = (given) => isFiller(typeof given === "string" ? given.trim() : given);

/**
 * `given` in the shape of the question's value, with options' values for their labels. Undefined if it has another shape.
 * @type {(question: Question, given: unknown) => Value | undefined}
 */
export function asPrefill(question, given) {
  const { shape } = rulesOf(question);
  const plain = (typeof given === "number" && plainDigits(given)) || given;
  const value = shape?.read(plain);
  return value === undefined ? undefined : withOptionValues(question, value);
}

/**
 * Why the question cannot start with this prefill, as the end of a sentence about it.
 * @type {(question: Question, value: Value, other?: string) => string | undefined}
 */
export function objectionToPrefill(question, value, other) {
  const { check, ordered, shape, empty } = rulesOf(question);
  if (other !== undefined && shape !== LIST && value)
    return 'stands beside "prefillOther", but only one can be chosen.';
  const isUnticked = question.required && empty === false && value === false;
  const code = check(question, value, other)?.code ?? (isUnticked && "must_tick");
  if (!code) return undefined;
  if (ordered || CANNOT_BE_SHOWN.includes(code)) {
    return `cannot be shown (${code}).${code === "not_option" ? listOfValues(question) : ""}`;
  }
  return question.readonly ? `is "readonly", so the person could not mend its fault (${code}).` : undefined;
}

/** @type {(question: Question, fields: Fields) => Pick<Question, "prefill" | "prefillOther">} */
export function readPrefill(question, fields) {
  const { shape, empty } = rulesOf(question);
  const given = fields.raw("prefill") ?? "";
  const typed = fields.raw("prefillOther") === undefined ? undefined : fields.text("prefillOther");
  const other = typed?.trim() ? typed : undefined;
  if (other && !question.other)
    return fields.fail("bad_prefill", "prefillOther", '"prefillOther" needs "other".') ?? {};
  if (!shape || (isEmptyPrefill(given) && !other)) return {};

  const value = isEmptyPrefill(given) ? empty : asPrefill(question, given);
  if (value === undefined) return fields.mustBe("bad_prefill", "prefill", shape.name) ?? {};
  const objection = objectionToPrefill(question, value, other);
  if (objection) return fields.fail("bad_prefill", "prefill", `The prefill ${quote(given)} ${objection}`) ?? {};
  return { prefill: inStandardOrder(question, value), prefillOther: other };
}
