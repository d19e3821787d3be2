/** @import { Form, Question, QuestionState } from "../../format/model.js" */
/** @import { Card, CardState, Host, Locale, Undo } from "../model.js" */
/** @import { Budget } from "../budget.js" */
/** @import { Store } from "../state/store.js" */
import { isOpen } from "../../format/answers/inputs.js";
import { prefilledEntries } from "../../format/repeats/entries.js";
import { el, fieldGroup, fill, focusInPlace } from "../dom.js";
import { fullLabel } from "../i18n/labels.js";
import { withEmptySectionsHidden } from "./heading.js";
import { createCard } from "./index.js";

// In rough DOM cost: a card weighs as much as five options.
const CARD_WEIGHT = 5;
const FIRST_BATCH = 35;
const LATER_BATCH = 400;

const GROUP_SIZE = 10;
const MOST_ANNOUNCED = 5;

/** @type {(question: Question) => number} */
const weightOf = ({ options = [], rows, questions = [], prefill }) =>
  (CARD_WEIGHT + options.length) * (rows?.length ?? 1) +
  questions.length * (CARD_WEIGHT + prefilledEntries({ prefill }).length);

/** @type {(store: Store, locale: Locale, before?: CardState[]) => CardState[]} */
function cardStates({ state, faultyAsSent }, { t }, before = []) {
  const { questionStates, inputs, flagged } = state;
  const lastOpen = questionStates.findLastIndex(isOpen);
  return withEmptySectionsHidden(questionStates).map((questionState, index) => {
    // Most questions of a large form stand just as they did, and then so do their cards.
    if (!flagged.size && before[index]?.questionState === questionState && !before[index].onward) return before[index];
    const { id } = questionState.question;
    const onward = flagged.has(id) ? t(index < lastOpen ? "nextOpen" : "toEnd") : undefined;
    return { questionState, entered: inputs.get(id), showsFault: !!onward || faultyAsSent.has(id), onward };
  });
}

/**
 * Whether a question's card need not be drawn again. The rest of its state follows from what that card holds.
 * @type {(a: CardState, b: CardState) => boolean}
 */
const showsTheSame = (a, b) =>
  a.entered === b.entered && a.onward === b.onward && a.questionState.shown === b.questionState.shown;

/**
 * The questions. A long form gets its first screens at once and the rest between frames.
 * @param {Form} written
 * @param {Store} store
 * @param {Host} host
 * @param {{ signal: AbortSignal, budget: Budget, goToEnd(): void }} mount
 */
export function createCardList({ questions }, store, { locale, idPrefix, announce }, { signal, budget, goToEnd }) {
  const element = el("div", { class: "groups stack" });
  const indexById = new Map(store.form.questions.map(({ id }, index) => [id, index]));
  const indexOf = (/** @type {string} */ id) => indexById.get(id) ?? -1;
  /** @type {Card[]} */
  let cards = [];
  /** The question that the person last edited or was led to, by index. */
  let latest = -1;

  /** For each question of the expanded form, the index of its card. */
  const cardIndexes = store.form.questions.map((question) => questions.indexOf(question.origin?.group ?? question));
  let states = cardStates(store, locale);
  const stateOf = (/** @type {string} */ id) => states[indexOf(id)];

  /** A keystroke must cost no more in a long form than in a short one. */
  function showChangedCards() {
    const before = states;
    states = cardStates(store, locale, before);
    const changed = new Set(cardIndexes.filter((_, index) => !showsTheSame(states[index], before[index])));
    for (const index of changed) cards[index]?.show(stateOf);
  }

  /** @type {(isWanted: (questionState: QuestionState) => boolean, after?: number) => void} */
  function goToNext(isWanted, after = latest) {
    const next = store.state.questionStates.find((questionState, index) => index > after && isWanted(questionState));
    if (next) return focus(next.question.id);
    latest = -1;
    goToEnd();
  }

  /** @param {number} weight how much to build */
  function build(weight) {
    const goOnward = (/** @type {string} */ id) => goToNext(isOpen, indexOf(id));
    for (let spent = 0; spent < weight && cards.length < questions.length; ) {
      const index = cards.length;
      const card = createCard(questions[index], {
        id: `${idPrefix}q${index}`,
        locale,
        budget,
        announce,
        store,
        goOnward,
      });
      cards.push(card);
      card.show(stateOf);
      if (index % GROUP_SIZE === 0) element.append(fieldGroup("group stack"));
      element.lastElementChild?.append(card.element);
      spent += weightOf(questions[index]);
    }
  }

  function buildLater() {
    if (cards.length === questions.length) return;
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (signal.aborted) return;
        build(LATER_BATCH);
        buildLater();
      }),
    );
  }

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

  store.follow((state, before) => {
    if (state.generation !== before.generation) {
      cards = [];
      states = cardStates(store, locale);
      latest = -1;
      fill(element);
      complete();
      return;
    }
    showChangedCards();
    const edited = store.form.questions.findIndex(({ id }) => state.inputs.get(id) !== before.inputs.get(id));
    if (edited >= 0) latest = edited;
    const revealed = state.questionStates.filter(({ shown }, index) => shown && !before.questionStates[index].shown);
    const labels = revealed
      .slice(0, MOST_ANNOUNCED)
      .map(({ question }) => fullLabel(locale, question))
      .join(", ");
    if (labels) announce(locale.t("revealed", { labels }));
  });
  build(FIRST_BATCH);
  buildLater();

  return { element, complete, focus, focusAfterUndo, goToNext };
}
