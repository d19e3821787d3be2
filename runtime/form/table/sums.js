// The live sums of a repeat's columns, and what is left of a sum that is required.
/** @import { Question, QuestionState } from "../../format/model.js" */
/** @import { CardContext, Locale } from "../model.js" */
import { isSummed, leftOf, numbersIn, sumOf } from "../../format/repeats/sums.js";
import { separatorsOf } from "../../format/types/number.js";
import { spelled } from "../controls/number.js";
import { authored, el, setShown, setText } from "../dom.js";
import { icon } from "../icons.js";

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

/** @type {(column: Question, locale: Locale) => { element: HTMLElement, show(cells: QuestionState[]): void }} */
function sumLine(column, locale) {
  const { t } = locale;
  const total = el("bdi", { class: "total" });
  const met = el("span", { class: "met" }, icon("check"));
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
    element: el("p", { role: "status" }, name, " ", met, total, " ", remarks),
    show(questionStates) {
      const cells = questionStates.filter(({ question }) => question.origin?.written === column);
      const numbers = numbersIn(column, cells);
      const sum = sumOf(numbers);
      setText(total, sum === undefined ? "–" : amountOf(sum));
      const count = cells.filter(({ shown, fault, input }) => shown && fault && input.value).length;
      setText(skipped, count ? t("sumSkips", { count }) : "");
      const rest = column.mustSum === undefined ? undefined : leftOf(column, numbers);
      setShown(met, Number(rest) === 0);
      setText(left, rest && Number(rest) ? sentenceOn(rest) : "");
      setShown(remarks, count || Number(rest));
    },
  };
}

/** @type {(repeat: Question, context: CardContext) => { element: HTMLElement, show(): void } | undefined} */
export function createSums({ questions = [] }, { locale, store }) {
  const lines = questions.filter(isSummed).map((column) => sumLine(column, locale));
  if (!lines.length) return undefined;
  return {
    element: el("div", { class: "sums" }, ...lines.map(({ element }) => element)),
    show() {
      for (const line of lines) line.show(store.state.questionStates);
    },
  };
}
