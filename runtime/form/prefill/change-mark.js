// Tells that a prefill was changed, and offers the way back.
/** @import { Question, QuestionState } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { marksOf } from "../../format/answers/changes.js";
import { initialInput } from "../../format/answers/inputs.js";
import { el, namedButton, setShown, setText } from "../dom.js";
import { ownLabel } from "../i18n/labels.js";
import { readable } from "../i18n/wording.js";
import { isLong } from "./long-suggestion.js";

/**
 * Whether there is something to change: a prefill, or an empty cell beside prefilled ones.
 * @param {Question} question
 */
export const canBeChanged = ({ prefill, origin, readonly }) =>
  !readonly && (prefill !== undefined || !!origin?.isInPrefilledEntry);

/**
 * Whether the answer would say that it was changed. Typing the prefill again is no change.
 * @param {QuestionState} questionState
 */
export const isChanged = ({ question, input }) => marksOf(question, input).was !== undefined;

/**
 * "Was: …", unless the prefill is long or there is none.
 * @type {(locale: Locale, question: Question) => string}
 */
function formerValue(locale, question) {
  const answer = question.prefill === undefined ? "" : readable(locale, question, initialInput(question));
  return answer && !isLong(answer) ? locale.t("wasBefore", { answer }) : "";
}

/**
 * @param {Question} question
 * @param {Locale} locale
 * @param {() => void} restore
 */
export function changeMark(question, locale, restore) {
  const former = el("span", { class: "hint" });
  const element = el(
    "div",
    { class: "change-mark", hidden: true },
    el("small", { class: "tag" }, locale.t("changedMark")),
    former,
    namedButton(ownLabel(locale, question), locale.t("restore"), restore),
  );
  return {
    element,
    /** @param {QuestionState} questionState */
    show(questionState) {
      setShown(element, isChanged(questionState));
      if (!element.hidden && !former.firstChild) setText(former, formerValue(locale, question));
    },
  };
}
