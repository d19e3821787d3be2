/** @import { Question } from "../../format/model.js" */
/** @import { Card, CardContext } from "../model.js" */
import { description } from "../description.js";
import { authored, bringUp, el, setShown } from "../dom.js";
import { gridCard } from "./grid.js";
import { questionCard } from "./question.js";
import { repeatCard } from "./repeat.js";

/** @type {(question: Question, context: CardContext) => Card} */
function headingCard({ id, label, description: about }, { locale }) {
  const element = el("div", { class: "section" }, authored(locale, "h2", label), description(locale, about));
  return {
    element,
    show: (stateOf) => setShown(element, stateOf(id).questionState.shown),
    focus: () => bringUp(element),
  };
}

/** @type {Record<string, typeof questionCard>} */
const OWN_CARDS = { heading: headingCard, grid: gridCard, repeat: repeatCard };

/** @type {typeof questionCard} */
export const createCard = (question, context) => (OWN_CARDS[question.type] ?? questionCard)(question, context);
