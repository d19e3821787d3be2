/** @import { QuestionState } from "../../format/model.js" */
/** @import { Locale, TypeView } from "../model.js" */
import { readingsOf, separatorsOf } from "../../format/types/number.js";
import { authored, button, el, fill, setShown, setText } from "../dom.js";
import { bidiIsolated } from "../i18n/direction.js";
import { textBox } from "./text.js";

/** A fraction as an answer spells it. A prefill can be any other text, which is shown as it came. */
const FRACTION = /^-?\d+\.\d+$/;

/**
 * By language. Working one out takes long, and a table needs it for every cell.
 * @type {Map<string, string>}
 */
const decimalMarks = new Map();

/** @param {string} lang */
function decimalMarkOf(lang) {
  const mark = decimalMarks.get(lang) ?? separatorsOf(lang)?.decimal ?? ".";
  decimalMarks.set(lang, mark);
  return mark;
}

/**
 * A number with the person's decimal mark.
 * @type {(value: string, locale: Locale) => string}
 */
export const spelled = (value, { numbers: [lang] }) =>
  FRACTION.test(value) ? value.replace(".", decimalMarkOf(lang)) : value;

/**
 * A number in words that hold for either way of writing it.
 * @type {(value: string, locale: Locale) => string}
 */
function beyondDoubt(value, locale) {
  const number = spelled(value, locale);
  if (!FRACTION.test(value) || !readingsOf(value).group) return number;
  const low = Math.floor(Number(value));
  return low === Number(value) ? `${low}` : locale.t("between", { number, low, high: low + 1 });
}

/** @type {TypeView} */
export const number = {
  control(question, { id, locale, onEdit }) {
    // The iPhone's number pads have no minus.
    const inputmode = Number(question.min) >= 0 && (question.integer ? "numeric" : "decimal");
    const unit = question.unit && authored(locale, "span", question.unit, { id: `${id}u` });
    const box = textBox(question, {
      id,
      inputmode,
      class: "short",
      spellcheck: "false",
      "aria-describedby": unit && `${id}u`,
    });
    const reading = el("p", { class: "hint", role: "status" });
    const choices = el("div", { class: "row", hidden: true });
    /**
     * The text of which the person has said that it is a fraction.
     * @type {unknown}
     */
    let fraction;
    const typed = () => `${box.read().value}`;

    /** @type {(value: string, settle: () => void) => HTMLElement} */
    const choice = (value, settle) =>
      button(bidiIsolated(beyondDoubt(value, locale), locale.direction), () => {
        settle();
        onEdit();
        box.focus();
      });

    /** @param {QuestionState} questionState */
    function reflect({ input, fault }) {
      const { group = "", decimal = "" } = readingsOf(typed());
      const isInDoubt = fault?.code === "ambiguous_number";
      // Between plain digits and a point that can only be the decimal one, there is nothing to misread.
      const isWorthTelling = decimal && (group || /[^\d\s.+-]|\d\s\d|\..*\./.test(typed()));
      const told =
        isWorthTelling &&
        !isInDoubt &&
        fault?.code !== "not_number" &&
        locale.t("readAs", { number: beyondDoubt(`${input.value}`, locale) });
      setText(reading, isInDoubt ? locale.t("whichNumber") : told || "");
      setShown(choices, isInDoubt);
      if (!isInDoubt) return;
      fill(
        choices,
        choice(group, () => box.write({ value: group })),
        choice(decimal, () => {
          if (Number.isInteger(Number(decimal))) box.write({ value: `${Number(decimal)}` });
          else fraction = typed();
        }),
      );
    }

    return {
      element: el("div", { class: "stack" }, el("div", { class: "with-unit" }, box.element, unit), reading, choices),
      reflect,
      inputFor: ({ code }) => (code === "ambiguous_number" && choices.querySelector("button")) || undefined,
      read: () => ({ value: typed(), isFraction: typed() === fraction || undefined }),
      write({ value, defaulted, accepted, prefilled, isFraction }) {
        const isAgentsFraction = (defaulted || accepted || prefilled) && FRACTION.test(`${value}`);
        box.write({ value: isAgentsFraction ? spelled(`${value}`, locale) : value });
        fraction = isFraction || isAgentsFraction ? typed() : undefined;
      },
    };
  },
  readable: beyondDoubt,
};
