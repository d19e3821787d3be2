// Leads the person from question to question, and tells of those that appear.
/** @import { QuestionState } from "../../format/model.js" */
/** @import { Host, Undo } from "../model.js" */
/** @import { Store } from "../state/store.js" */
/** @import { CardList } from "./card-list.js" */
import { changedIndexes, isOpen } from "../../format/answers/inputs.js";
import { focusInPlace } from "../dom.js";
import { fullLabel } from "../i18n/labels.js";

const MOST_ANNOUNCED = 5;

/**
 * @param {Store} store
 * @param {Host} host
 * @param {CardList} list
 * @param {() => void} goToEnd
 */
export function createNavigation(store, { locale, announce }, { cards, cardIndexes, build }, goToEnd) {
  const { indexOf } = store;
  /** The question that the person last edited or was led to, by index. */
  let latest = -1;

  /** What comes after the cards stays in its place only once they are all there. */
  const complete = () => build(Infinity);

  /**
   * @param {string} id of a question in the expanded form
   * @param {number} [line] of a review
   */
  function focus(id, line) {
    complete();
    latest = indexOf(id);
    cards[cardIndexes[latest]].focus(store.state.questionStates[latest], line);
  }

  /**
   * Puts the focus where an undone edit was made, or else on the first card in view. The page does not scroll.
   * @param {Undo} [undone]
   */
  function focusAfterUndo(undone) {
    complete();
    if (undone?.kind === "edit") {
      const card = cards[cardIndexes[indexOf(undone.questionId)]];
      return focusInPlace(card.entryElement?.(undone.entry ?? 0) ?? card.element);
    }
    const shown = cards.map((card) => card.element).filter(({ hidden }) => !hidden);
    focusInPlace(shown.find((card) => card.getBoundingClientRect().bottom > 0) ?? shown[shown.length - 1]);
  }

  /** @type {(isWanted: (questionState: QuestionState) => boolean, after?: number) => void} */
  function goToNext(isWanted, after = latest) {
    const next = store.state.questionStates.find((questionState, index) => index > after && isWanted(questionState));
    if (next) return focus(next.question.id);
    latest = -1;
    goToEnd();
  }

  store.follow(({ questionStates, inputs, generation }, before) => {
    if (generation !== before.generation) {
      latest = -1;
      return;
    }
    const changed = changedIndexes(questionStates, before.questionStates);
    const idAt = (/** @type {number} */ at) => questionStates[at].question.id;
    latest = changed.find((at) => inputs.get(idAt(at)) !== before.inputs.get(idAt(at))) ?? latest;
    const labels = changed
      .filter((at) => questionStates[at].shown && !before.questionStates[at].shown)
      .slice(0, MOST_ANNOUNCED)
      .map((at) => fullLabel(locale, questionStates[at].question))
      .join(", ");
    if (labels) announce(locale.t("revealed", { labels }));
  });

  const goOnward = (/** @type {string} */ id) => goToNext(isOpen, indexOf(id));
  return { complete, focus, focusAfterUndo, goToNext, goOnward, goToEnd };
}

/** @typedef {ReturnType<typeof createNavigation>} Navigation */
