// A long suggested text stands below its box, and only while the box holds something else.
/** @import { Input, Question } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { rulesOf } from "../../format/types/index.js";
import { el, setShown } from "../dom.js";
import { dirFor } from "../i18n/direction.js";
import { longText } from "../long-text.js";

const LONGEST_IN_A_HINT = 80;

/**
 * Whether a text is too long to be repeated within a line of hints.
 * @param {string} text
 */
export const isLong = (text) => text.length > LONGEST_IN_A_HINT || /[\r\n]/.test(text);

/** @param {Question} question */
export const hasLongSuggestion = (question) => !!rulesOf(question).typed && isLong(`${question.default ?? ""}`);

/** @type {(question: Question, locale: Locale) => { element: HTMLElement, show(input: Input): void }} */
export function longSuggestion(question, locale) {
  const text = `${question.default}`;
  const name = locale.t("suggestedMark");
  const tag = el("small", { class: "tag" }, name);
  const whole = el("p", { class: "lines", dir: dirFor(locale, text), lang: locale.authored }, longText(text));
  const details = el("details", { class: "hint", open: true }, el("summary", {}, name), whole);
  return {
    element: el("div", {}, tag, details),
    show({ value }) {
      const isInBox = value === text;
      setShown(tag, isInBox);
      setShown(details, !isInBox);
      // Whoever edits the suggestion has it before them, so it stays folded from then on.
      if (isInBox) details.open = false;
    },
  };
}
