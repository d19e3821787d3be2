// The live sums of a repeat's columns, and what is left of a sum that is required.
/** @import { Question, QuestionState } from "../../format/model.js" */
/** @import { CardContext, Locale } from "../model.js" */
import { changedIndexes } from "../../format/answers/inputs.js";
import { isSummed, leftOf, numbersIn, sumOf } from "../../format/repeats/sums.js";
import { separatorsOf } from "../../format/types/number.js";
import { spelled } from "../controls/number.js";
import { authored, el, setShown, setText } from "../dom.js";
import { icon } from "../icons.js";

const ROOM_STEP = 4;

/**
 * Writes sums with grouped digits, and without zeros at the end beyond two decimals. No digit is rounded.
 * @type {(locale: Locale) => (sum: string) => string}
 */
function sumWriter(locale) {
  const [lang] = locale.numbers;
  const wholes = new Intl.NumberFormat(separatorsOf(lang) ? lang : "en", { numberingSystem: "latn" });
  return (sum) =>
    spelled(sum.replace(/(\.\d\d\d*?)0+$/, "$1"), locale).replace(/\d+/, (whole) => wholes.format(BigInt(whole)));
}

/**
 * The width of a sum's box, in digits. It grows in steps, since each change of width lays out the whole card.
 * @param {string} text a unit's letters are wider than a digit
 */
const roomFor = (text) => Math.ceil((text.length + (text.match(/\p{L}/gu)?.length ?? 0) / 2) / ROOM_STEP) * ROOM_STEP;

/** @type {(column: Question, context: CardContext) => { column: Question, element: HTMLElement, show(): void }} */
function sumLine(column, { locale, store }) {
  const { t } = locale;
  const indexes = store.form.questions.flatMap(({ origin }, index) => (origin?.written === column ? index : []));
  /** @type {QuestionState[]} */
  let cells = [];
  const total = el("bdi", { class: "total" });
  const met = el("span", { class: "met" }, icon("check"));
  const amount = el("span", { class: "sum-amount" }, el("span", {}, met, total));
  const left = el("b", { class: "left" });
  const skipped = el("span", { class: "hint skipped" });
  const remarks = el("span", { class: "sum-remarks" }, skipped, " ", left);
  const name = el("span", { class: "sum-name" }, `${t("sumOf")} · `, authored(locale, "bdi", column.label));
  const written = sumWriter(locale);
  /** @param {string} number */
  const amountOf = (number) => [written(number), column.unit].filter(Boolean).join(" ");
  /** @param {string} rest */
  const sentenceOn = (rest) =>
    rest.startsWith("-") ? t("sumOver", { amount: amountOf(rest.slice(1)) }) : t("sumLeft", { amount: amountOf(rest) });
  return {
    column,
    element: el("p", { role: "status" }, name, " ", amount, " ", remarks),
    show() {
      const before = cells;
      cells = indexes.map((index) => store.state.questionStates[index]);
      if (!changedIndexes(cells, before).length) return;
      const numbers = numbersIn(column, cells);
      const sum = sumOf(numbers);
      setText(total, sum === undefined ? "–" : amountOf(sum));
      amount.style.setProperty("--characters", `${roomFor(total.textContent)}`);
      const count = cells.filter(({ shown, fault, input }) => shown && fault && input.value).length;
      setText(skipped, count ? t("sumSkips", { count }) : "");
      const rest = column.mustSum === undefined ? undefined : leftOf(column, numbers);
      setShown(met, Number(rest) === 0);
      setText(left, rest && Number(rest) ? sentenceOn(rest) : "");
      setShown(remarks, count || Number(rest));
    },
  };
}

/**
 * `alignWith` moves each sum under its column, given the pixels between that and the table's end.
 * @param {Question} repeat
 * @param {CardContext} context
 * @returns {{ element: HTMLElement, show(): void, alignWith(gapAfter: (column: Question) => number): void } | undefined}
 */
export function createSums({ questions = [] }, context) {
  const lines = questions.filter(isSummed).map((column) => sumLine(column, context));
  if (!lines.length) return undefined;
  return {
    element: el("div", { class: "sums" }, ...lines.map(({ element }) => element)),
    alignWith(gapAfter) {
      for (const { element, column } of lines) element.style.setProperty("--after", `${gapAfter(column)}px`);
    },
    show() {
      for (const line of lines) line.show();
    },
  };
}
