// What an entry has in both layouts: its marks, the buttons that remove and restore it, and its questions as cards.
/** @import { Question, QuestionState } from "../../format/model.js" */
/** @import { Card, CardContext, CardState } from "../model.js" */

import { initialInput } from "../../format/answers/inputs.js";
import { entryLabel, prefilledEntries, questionsOfEntry } from "../../format/repeats/entries.js";
import { questionCard } from "../cards/question.js";
import { BROUGHT_UP, el, fieldGroup, setShown } from "../dom.js";
import { canBeChanged, isChanged } from "../prefill/change-mark.js";
import { restoreValues } from "../state/actions.js";

/** @typedef {"changed" | "added" | "removed" | undefined} Mark */
/** @typedef {Parameters<Card["show"]>[0]} StateOf */

/**
 * An entry on screen, as a row of cells or as a line.
 * @typedef {object} EntryView
 * @property {HTMLElement} element
 * @property {(states: CardState[], mark: Mark) => void} show
 * @property {(questionState: QuestionState) => void} focus
 */

export const MARK_WORDS = { changed: "changedMark", added: "addedMark", removed: "removedMark" };

/** @type {(a: CardState, b: CardState) => boolean} */
export const looksTheSame = (a, b) =>
  a === b ||
  (a.entered === b.entered &&
    a.onward === b.onward &&
    a.questionState.shown === b.questionState.shown &&
    a.questionState.skipped === b.questionState.skipped);

/**
 * @param {Question} repeat
 * @param {number} number
 * @param {CardContext} context
 * @param {{ remove(): void, putBack(): void }} actions
 */
export function createEntry(repeat, number, context, actions) {
  const { store } = context;
  const id = `${context.id}e${number}`;
  const name = entryLabel(repeat, number);
  const questions = questionsOfEntry(repeat, number);
  const isAdded = number > prefilledEntries(repeat).length;
  const opened = el("div", { class: "entry opened", id: `${id}o`, role: "group", "aria-label": name, hidden: true });
  /** @type {Card[] | undefined} made when the entry is first opened */
  let cards;
  /** @type {StateOf} */
  let latestStateOf;
  /** @type {CardState[]} */
  let states = [];
  /** @type {CardState[]} what the cards show, which falls behind while the entry is closed */
  let onCards = [];
  /** @type {Mark} */
  let mark;

  const changedQuestions = () =>
    questions.filter((question, at) => {
      const { questionState } = states[at];
      return questionState.shown && canBeChanged(question) && isChanged(questionState);
    });

  function showCards() {
    if (opened.hidden || !cards) return;
    for (const [at, card] of cards.entries()) {
      if (!onCards[at] || !looksTheSame(states[at], onCards[at])) card.show(latestStateOf);
    }
    onCards = states;
  }

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    if (isOpen && !cards) {
      cards = questions.map((question, at) => questionCard(question, { ...context, id: `${id}q${at}` }));
      const fields = fieldGroup("stack");
      fields.append(...cards.map(({ element }) => element));
      opened.prepend(fields);
    }
    setShown(opened, isOpen);
    showCards();
  }

  return {
    id,
    number,
    name,
    questions,
    opened,
    setOpen,
    remove: repeat.fixed ? undefined : actions.remove,
    /** Puts a removed entry back, or else brings back its prefills. */
    restore() {
      if (mark === "removed") return actions.putBack();
      const changes = new Map(changedQuestions().map((question) => [question.id, initialInput(question)]));
      restoreValues(store, changes, name, number);
    },
    /** @param {Question} question */
    indexOf: (question) => questions.findIndex(({ id }) => id === question.id),
    /**
     * Goes to a question of the open entry, and shows as much of the entry's start as there is room for.
     * @type {(at: number, whole: HTMLElement) => void}
     */
    focusCard(at, whole) {
      cards?.[at].focus(states[at].questionState);
      whole.scrollIntoView();
      cards?.[at].element.scrollIntoView({ block: "nearest" });
      whole.dispatchEvent(new Event(BROUGHT_UP, { bubbles: true }));
    },
    /**
     * Draws the entry in `view`, unless nothing about it has changed.
     * @type {(view: EntryView, stateOf: StateOf, isRemoved: boolean) => void}
     */
    update(view, stateOf, isRemoved) {
      latestStateOf = stateOf;
      const isSame = states.length && questions.every(({ id }, at) => looksTheSame(stateOf(id), states[at]));
      if (isSame && isRemoved === (mark === "removed")) return;
      states = questions.map(({ id }) => stateOf(id));
      if (isRemoved) mark = "removed";
      else if (isAdded) mark = "added";
      else mark = changedQuestions().length ? "changed" : undefined;
      view.element.dataset.mark = mark ?? "";
      view.show(states, mark);
      showCards();
    },
  };
}

/** @typedef {ReturnType<typeof createEntry>} Entry */
