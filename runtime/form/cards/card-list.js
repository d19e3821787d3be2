/** @import { Form, Question, QuestionState } from "../../format/model.js" */
/** @import { Card, CardState, Host, Locale, Undo } from "../model.js" */
/** @import { Budget } from "../budget.js" */
/** @import { Store } from "../state/store.js" */
import { changedIndexes, isOpen } from "../../format/answers/inputs.js";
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
 * The questions. A long form gets its first screens at once and the rest between frames.
 * @param {Form} written
 * @param {Store} store
 * @param {Host} host
 * @param {{ signal: AbortSignal, budget: Budget, goToEnd(): void }} mount
 */
export function createCardList({ questions }, store, host, { signal, budget, goToEnd }) {
  const { locale, idPrefix, announce } = host;
  const element = el("div", { class: "groups stack" });
  const { indexOf } = store;
  /** @type {Card[]} */
  let cards = [];
  /** The question that the person last edited or was led to, by index. */
  let latest = -1;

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
        ...host,
        id: `${idPrefix}q${index}`,
        budget,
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
    const { questionStates, inputs } = state;
    const changed = changedIndexes(questionStates, before.questionStates);
    const toggled = changed.filter((at) => questionStates[at].shown !== before.questionStates[at].shown);
    showChangedCards(changed, toggled.length + state.flagged.size + before.flagged.size > 0);
    const idAt = (/** @type {number} */ at) => questionStates[at].question.id;
    latest = changed.find((at) => inputs.get(idAt(at)) !== before.inputs.get(idAt(at))) ?? latest;
    const labels = toggled
      .map((at) => questionStates[at])
      .filter(({ shown }) => shown)
      .slice(0, MOST_ANNOUNCED)
      .map(({ question }) => fullLabel(locale, question))
      .join(", ");
    if (labels) announce(locale.t("revealed", { labels }));
  });
  build(FIRST_BATCH);
  buildLater();

  return { element, complete, focus, focusAfterUndo, goToNext };
}
