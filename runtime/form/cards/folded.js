// A large question that the form's budget no longer covers is drawn only when the person opens it.
/** @import { Question } from "../../format/model.js" */
/** @import { Resource } from "../budget.js" */
/** @import { Card, CardContext } from "../model.js" */
import { authored, el, fill, namedButton, setShown, setText } from "../dom.js";
import { ownLabel } from "../i18n/labels.js";
import { readable } from "../i18n/wording.js";
import { longText } from "../long-text.js";
import { faultOnShow, firstInputOf } from "./frame.js";

/** Text counts against the limit on options at this rate. */
const CHARACTERS_PER_OPTION = 200;
/** A question with fewer options and lines than this is always drawn. */
const SMALL = 8;

/**
 * What a question in a repeat's second or later entry costs, in options.
 * @param {Question} question
 */
const copiedSize = ({ origin, options = [] }) =>
  Math.max(options.length, JSON.stringify(origin?.written).length / CHARACTERS_PER_OPTION);

/** @param {Question} question */
const linesInBox = ({ default: suggestion = "", prefill = suggestion, placeholder = "" }) =>
  `${prefill}${placeholder}`.split(/\r\n?|\n/).length;

/** @type {(question: Question, context: CardContext) => boolean} */
export function startsFolded(question, { id, budget }) {
  /** @type {(resource: Resource, amount: number) => boolean} */
  const fits = (resource, amount) => amount < SMALL || budget.grants(id, resource, amount);
  const isCopy = Number(question.origin?.entry) > 1;
  return (isCopy && !fits("copiedOptions", copiedSize(question))) || !fits("linesInBoxes", linesInBox(question));
}

/**
 * Shows the question's label, its answer and its fault until it is opened or led to.
 * @param {Question} question
 * @param {CardContext} context
 * @param {() => Card} makeCard
 * @returns {Card}
 */
export function foldedCard(question, { locale }, makeCard) {
  const label = ownLabel(locale, question);
  const answer = el("p", { class: "lines", dir: "auto" });
  const error = el("p", { class: "error" });
  const opener = namedButton(label, locale.t("showQuestion"), () => firstInputOf(unfold().element).focus(), "btn");
  const name = authored(locale, "p", label, { class: "label" });
  const element = el("div", {}, el("div", { class: "panel stack folded" }, name, answer, el("div", {}, opener), error));
  /** @type {Card | undefined} */
  let card;
  /** @type {Parameters<Card["show"]>[0]} */
  let latestStateOf;

  function unfold() {
    if (card) return card;
    card = makeCard();
    card.show(latestStateOf);
    fill(element, card.element);
    return card;
  }

  /** @type {unknown} */
  let shownValue;
  return {
    element,
    show(stateOf) {
      latestStateOf = stateOf;
      const state = stateOf(question.id);
      const { input, shown } = state.questionState;
      setShown(element, shown);
      if (card || input.note || input.other !== undefined) return unfold().show(stateOf);
      if (input.value !== shownValue) fill(answer, longText(readable(locale, question, input)));
      shownValue = input.value;
      setText(error, faultOnShow(locale, state));
    },
    focus: (questionState) => unfold().focus(questionState),
  };
}
