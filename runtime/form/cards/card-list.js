/** @import { Question, QuestionState } from "../../format/model.js" */
/** @import { Card, CardState, Host, Locale } from "../model.js" */
/** @import { Budget } from "../budget.js" */
/** @import { Store } from "../state/store.js" */
import { changedIndexes, isOpen } from "../../format/answers/inputs.js";
import { prefilledEntries } from "../../format/repeats/entries.js";
import { el, fieldGroup, fill } from "../dom.js";
import { withEmptySectionsHidden } from "./heading.js";
import { createCard } from "./index.js";

// In rough DOM cost: a card weighs as much as five options.
const CARD_WEIGHT = 5;
const FIRST_BATCH = 35;

const GROUP_SIZE = 10;

/** @type {(question: Question) => number} */
const weightOf = ({ options = [], rows, questions = [], prefill }) =>
  (CARD_WEIGHT + options.length) * (rows?.length ?? 1) +
  questions.length * (CARD_WEIGHT + prefilledEntries({ prefill }).length);

/** @type {(store: Store, questionState: QuestionState, onward?: string) => CardState} */
function cardStateOf({ state, faultyAsSent }, questionState, onward) {
  const { id } = questionState.question;
  return { questionState, entered: state.inputs.get(id), showsFault: !!onward || faultyAsSent.has(id), onward };
}

/** @type {(store: Store, locale: Locale) => CardState[]} */
function cardStates(store, { t }) {
  const { questionStates, flagged } = store.state;
  const lastOpen = questionStates.findLastIndex(isOpen);
  return withEmptySectionsHidden(questionStates).map((questionState, index) => {
    const onward = flagged.has(questionState.question.id) ? t(index < lastOpen ? "nextOpen" : "toEnd") : undefined;
    return cardStateOf(store, questionState, onward);
  });
}

/**
 * Whether a question's card need not be drawn again. The rest of its state follows from what that card holds.
 * @type {(a: CardState, b: CardState) => boolean}
 */
const showsTheSame = (a, b) =>
  a.entered === b.entered && a.onward === b.onward && a.questionState.shown === b.questionState.shown;

/**
 * The questions. It starts with the first screen of them, and `build` adds more.
 * @param {Store} store
 * @param {Host} host
 * @param {{ budget: Budget, goOnward(id: string): void }} shared
 */
export function createCardList(store, host, shared) {
  const { locale, idPrefix } = host;
  const { indexOf } = store;
  const { questions } = store.written;
  const element = el("div", { class: "groups stack" });
  /** @type {Card[]} */
  const cards = [];

  /** For each question of the expanded form, the index of its card. */
  const cardIndexes = store.form.questions.map((question) => questions.indexOf(question.origin?.group ?? question));
  let states = cardStates(store, locale);
  const stateOf = (/** @type {string} */ id) => states[indexOf(id)];

  /**
   * A keystroke must cost no more in a long form than in a short one.
   * @param {number[]} changed the indexes of the questions whose state has changed
   * @param {boolean} affectsOthers
   */
  function showChangedCards(changed, affectsOthers) {
    const before = states;
    states = affectsOthers ? cardStates(store, locale) : [...before];
    if (!affectsOthers) for (const at of changed) states[at] = cardStateOf(store, store.state.questionStates[at]);
    const outdated = changedIndexes(states, before).filter((at) => !showsTheSame(states[at], before[at]));
    const only = affectsOthers ? undefined : changed.map((at) => store.form.questions[at]);
    for (const index of new Set(outdated.map((at) => cardIndexes[at]))) cards[index]?.show(stateOf, only);
  }

  /** @param {number} weight how much to build */
  function build(weight) {
    for (let spent = 0; spent < weight && cards.length < questions.length; ) {
      const index = cards.length;
      const card = createCard(questions[index], { ...host, ...shared, id: `${idPrefix}q${index}`, store });
      cards.push(card);
      card.show(stateOf);
      if (index % GROUP_SIZE === 0) element.append(fieldGroup("group stack"));
      element.lastElementChild?.append(card.element);
      spent += weightOf(questions[index]);
    }
  }

  store.follow((state, before) => {
    if (state.generation !== before.generation) {
      cards.length = 0;
      states = cardStates(store, locale);
      fill(element);
      build(Infinity);
      return;
    }
    const changed = changedIndexes(state.questionStates, before.questionStates);
    const isToggled = changed.some((at) => state.questionStates[at].shown !== before.questionStates[at].shown);
    showChangedCards(changed, isToggled || state.flagged.size + before.flagged.size > 0);
  });
  build(FIRST_BATCH);

  return { element, cards, cardIndexes, build };
}

/** @typedef {ReturnType<typeof createCardList>} CardList */
