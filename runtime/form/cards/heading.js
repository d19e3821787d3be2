/** @import { Question, QuestionState } from "../../format/model.js" */
/** @import { Card, CardContext } from "../model.js" */
import { startsSection } from "../../format/types/index.js";
import { description } from "../description.js";
import { authored, bringUp, el, setShown } from "../dom.js";

/**
 * Hides each heading whose questions are all hidden. A heading with no questions is a note, and stays.
 * @param {QuestionState[]} questionStates
 */
export const withEmptySectionsHidden = (questionStates) =>
  questionStates.map((questionState, index) =>
    startsSection(questionState.question) && isSectionHidden(questionStates.slice(index + 1))
      ? { ...questionState, shown: false }
      : questionState,
  );

/** @param {QuestionState[]} later all that follows the section's heading */
function isSectionHidden(later) {
  const end = later.findIndex(({ question }) => startsSection(question));
  const section = end < 0 ? later : later.slice(0, end);
  return section.length > 0 && !section.some(({ shown }) => shown);
}

/** @type {(question: Question, context: CardContext) => Card} */
export function headingCard({ id, label, description: text }, context) {
  const about = description(context, text, `${context.id}d`);
  const title = authored(context.locale, "h2", label, { tabindex: -1 });
  const element = el("div", { class: "section" }, title, about);
  return {
    element,
    show: (stateOf) => setShown(element, stateOf(id).questionState.shown),
    focus: () => bringUp(element, title),
  };
}
