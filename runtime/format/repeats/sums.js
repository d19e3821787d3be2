// The sum of a repeat's column, in exact decimals.
/** @import { Fault, Question, QuestionState } from "../model.js" */

const DECIMALS = 15;

/**
 * Whether a number has few enough digits to be added exactly.
 * @param {string} number as an answer spells it
 */
const isSummable = (number) => /^-?\d{1,20}(\.\d{1,15})?$/.test(number);

/**
 * A JSON number in an answer's spelling, unless it may have lost digits or would print with an exponent.
 * @param {number} number
 */
export const plainDigits = (number) =>
  Math.abs(number) < 2 ** 53 && isSummable(`${number}`) ? `${number}` : undefined;

/**
 * The numbers of the latest sum, as they were read. A keystroke changes one of them, and must not read all again.
 * @type {Map<string, ReturnType<typeof termOf>>}
 */
let knownTerms = new Map();

/** @param {string} number */
function termOf(number) {
  if (!isSummable(number)) return undefined;
  const [whole, fraction = ""] = number.split(".");
  return { scaled: BigInt(whole + fraction.padEnd(DECIMALS, "0")), decimals: fraction.length };
}

/**
 * The sum, with as many decimals as the longest number has. Undefined if one of them has too many digits.
 * @param {string[]} numbers as answers spell them
 */
export function sumOf(numbers) {
  const earlier = knownTerms;
  knownTerms = new Map();
  let [total, decimals] = [0n, 0];
  for (const number of numbers) {
    const term = earlier.get(number) ?? termOf(number);
    if (!term) return undefined;
    knownTerms.set(number, term);
    total += term.scaled;
    decimals = Math.max(decimals, term.decimals);
  }
  const digits = `${total < 0n ? -total : total}`.padStart(DECIMALS + 1, "0");
  const fraction = digits.slice(-DECIMALS).slice(0, decimals);
  return `${total < 0n ? "-" : ""}${digits.slice(0, -DECIMALS)}${fraction && `.${fraction}`}`;
}

/**
 * The numbers that stand in a column. Cells that are empty, hidden, removed or at fault are left out.
 * @type {(column: Question, questionStates: QuestionState[]) => string[]}
 */
export const numbersIn = (column, questionStates) =>
  questionStates
    .filter(({ question, shown, skipped, fault }) => question.origin?.written === column && shown && !skipped && !fault)
    .map(({ input }) => `${input.value}`)
    .filter(Boolean);

/**
 * What is still missing from a column's `mustSum`. It is negative where there is too much.
 * @type {(column: Question, numbers: string[]) => string | undefined}
 */
export const leftOf = ({ mustSum }, numbers) =>
  sumOf([`${mustSum}`, ...numbers.map((number) => (number.startsWith("-") ? number.slice(1) : `-${number}`))]);

/** @type {(repeat: Question, questionStates: QuestionState[]) => Fault | undefined} */
export function sumFault({ questions = [] }, questionStates) {
  /** @param {Question} column */
  const isOff = (column) => Number(leftOf(column, numbersIn(column, questionStates))) !== 0;
  const column = questions.find((inner) => inner.mustSum !== undefined && isOff(inner));
  return column && { code: "wrong_sum", limit: column.mustSum, column };
}

/** @param {Question} column */
export const isSummed = ({ sum, mustSum }) => !!sum || mustSum !== undefined;

/**
 * Whether it is a repeat with prefilled entries or with sums.
 * @param {Question} question
 */
export const isTableOrSummed = ({ questions, prefill }) => !!questions && (!!prefill || questions.some(isSummed));
