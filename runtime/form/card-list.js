/** @import { Form } from "../format/model.js" */
/** @import { Card } from "./card.js" */
/** @import { Host, State } from "./model.js" */
/** @import { Store } from "./store.js" */
import { isOpen } from "../format/entries.js";
import { createCard } from "./card.js";
import { el, fill } from "./dom.js";

// In rough DOM cost: a card weighs as much as five options.
const CARD_WEIGHT = 5;
const FIRST_BATCH = 60;
const LATER_BATCH = 400;

const GROUP_SIZE = 10;

/**
 * On each keystroke, Chromium's autofill reads every field that shares a `<form>`, or lacks one, with the field typed in.
 * Small groups keep that, and layout, from growing with the form.
 */
function createGroup() {
  const group = el("form", { class: "group stack wide", novalidate: true });
  group.onsubmit = (event) => event.preventDefault();
  return group;
}

/**
 * The questions. A long form gets its first screens at once and the rest between frames.
 * @param {Form} form
 * @param {Store} store
 * @param {Host} host
 * @param {{ signal: AbortSignal, goToEnd(): void }} mount
 */
export function createCardList({ questions }, store, { locale, idPrefix, announce }, { signal, goToEnd }) {
  const element = el("div", { class: "stack wide" });
  /** @type {Card[]} */
  let cards = [];

  /**
   * The open questions, by index.
   * @param {State} state
   */
  const toMend = ({ standings }) => [...standings.keys()].filter((index) => isOpen(standings[index]));

  /** @param {number} from the first card that may be out of date */
  function showCards(from) {
    const { standings, entries, flagged } = store.state;
    const lastToMend = toMend(store.state).pop() ?? -1;
    for (let index = from; index < cards.length; index++) {
      const { id } = questions[index];
      const onward = flagged.has(id) ? locale.t(index < lastToMend ? "nextOpen" : "toEnd") : undefined;
      cards[index].show({ standing: standings[index], entered: entries.get(id), onward });
    }
  }

  /** @param {number} from */
  function goOnward(from) {
    const next = toMend(store.state).find((index) => index > from);
    if (next === undefined) goToEnd();
    else focus(next);
  }

  /** @param {number} budget */
  function build(budget) {
    const from = cards.length;
    for (let spent = 0; spent < budget && cards.length < questions.length; ) {
      const index = cards.length;
      const question = questions[index];
      const card = createCard(question, {
        id: `${idPrefix}q${index}`,
        locale,
        announce,
        onEntry: (entry) => store.enter(question.id, entry),
        onOnward: () => goOnward(index),
      });
      cards.push(card);
      if (index % GROUP_SIZE === 0) element.append(createGroup());
      element.lastElementChild?.append(card.element);
      spent += CARD_WEIGHT + (question.options?.length ?? 0);
    }
    showCards(from);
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

  /** @param {number} index */
  function focus(index) {
    complete();
    cards[index].focus(store.state.standings[index]);
  }

  store.follow((state, before) => {
    if (state.generation !== before.generation) {
      cards = [];
      fill(element);
      complete();
      return;
    }
    showCards(0);
    const revealed = state.standings.filter(({ shown }, index) => shown && !before.standings[index].shown);
    const labels = revealed.map(({ question }) => question.label).join(", ");
    if (labels) announce(locale.t("revealed", { labels }));
  });
  build(FIRST_BATCH);
  buildLater();

  return { element, complete, focus };
}
