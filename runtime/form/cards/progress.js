/** @import { Form, QuestionState } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
/** @import { Store } from "../state/store.js" */
import { changedIndexes } from "../../format/answers/inputs.js";
import { isAnswered, rulesOf, startsSection } from "../../format/types/index.js";
import { button, el, setText } from "../dom.js";
import { icon, iconButton } from "../icons.js";

const LONG_FORM = 7;

/** @param {Form} form expanded */
const isLong = ({ questions }) => questions.length >= LONG_FORM;

/** @param {Form} form expanded */
export const needsOutline = (form) => isLong(form) && form.questions.filter(startsSection).length > 1;

/**
 * Once a repeat has enough entries, their questions count in its place.
 * @param {QuestionState} questionState
 */
export const isAsked = ({ question, input, fault, shown, skipped }) =>
  shown &&
  !skipped &&
  !startsSection(question) &&
  !(rulesOf(question).countsEntries && !fault && isAnswered(question, input));

/** @param {QuestionState} questionState */
export const isDone = ({ question, input, fault }) =>
  !fault && !input.defaulted && (!!input.accepted || isAnswered(question, input));

/**
 * @param {Store} store
 * @param {Locale} locale
 * @param {() => import("./navigation.js").Navigation | undefined} navigation
 */
export function createProgress(store, { t }, navigation) {
  if (!isLong(store.form)) return undefined;
  const text = el("span");
  const bar = el("progress", { "aria-hidden": true });
  /** @type {QuestionState[]} */
  let counted = [];
  const tally = { count: 0, answered: 0 };
  /** @type {(questionState: QuestionState | undefined, step: number) => void} */
  function add(questionState, step) {
    if (!questionState || !isAsked(questionState)) return;
    tally.count += step;
    if (isDone(questionState)) tally.answered += step;
  }
  store.follow(({ questionStates }) => {
    for (const at of changedIndexes(questionStates, counted)) {
      add(counted[at], -1);
      add(questionStates[at], 1);
    }
    counted = questionStates;
    setText(text, t("progress", tally));
    const share = tally.answered / (tally.count || 1);
    if (bar.position !== share) bar.value = share;
  });
  const next = button(
    t("nextOpen"),
    () => navigation()?.goToNext((questionState) => isAsked(questionState) && !isDone(questionState)),
    "btn quiet",
  );
  next.prepend(icon("down"));
  return el(
    "div",
    { class: "progress hint" },
    text,
    next,
    iconButton("end", t("toEnd"), () => navigation()?.goToEnd()),
    bar,
  );
}
