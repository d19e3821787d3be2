/** @import { QuestionState } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
/** @import { Store } from "../state/store.js" */
import { isAnswered, rulesOf, startsSection } from "../../format/types/index.js";
import { button, el, setText } from "../dom.js";

const LONG_FORM = 7;

/**
 * Once a repeat has enough entries, their questions count in its place.
 * @param {QuestionState} questionState
 */
const isAsked = ({ question, input, fault, shown, skipped }) =>
  shown &&
  !skipped &&
  !startsSection(question) &&
  !(rulesOf(question).countsEntries && !fault && isAnswered(question, input));

/** @param {QuestionState} questionState */
const isDone = ({ question, input, fault }) =>
  !fault && !input.defaulted && (!!input.accepted || isAnswered(question, input));

/**
 * @param {Store} store
 * @param {Locale} locale
 * @param {{ goToNext(isWanted: (questionState: QuestionState) => boolean): void, goToEnd(): void }} ways
 */
export function createProgress(store, { t }, { goToNext, goToEnd }) {
  if (store.form.questions.length < LONG_FORM) return undefined;
  const text = el("span");
  const bar = el("progress", { "aria-hidden": true });
  store.follow(({ questionStates }) => {
    const asked = questionStates.filter(isAsked);
    const answered = asked.filter(isDone).length;
    setText(text, t("progress", { answered, count: asked.length }));
    const share = answered / (asked.length || 1);
    if (bar.position !== share) bar.value = share;
  });
  const next = button(
    t("next"),
    () => goToNext((questionState) => isAsked(questionState) && !isDone(questionState)),
    "btn quiet strong",
  );
  next.title = t("nextOpen");
  return el("div", { class: "progress hint" }, text, next, button(t("finish"), goToEnd, "btn quiet strong"), bar);
}
