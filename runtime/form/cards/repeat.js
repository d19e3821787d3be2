/** @import { Question, QuestionState } from "../../format/model.js" */
/** @import { Card, CardContext, State } from "../model.js" */

import { initialInput } from "../../format/answers/inputs.js";
import { entryBounds, entryLabel, questionsOfEntry } from "../../format/repeats/entries.js";
import { authored, bringUp, button, el, fieldGroup, focusInPlace, setShown } from "../dom.js";
import { removeEntry } from "../state/actions.js";
import { faultOnShow, firstInputOf, frame, onwardButton } from "./frame.js";
import { questionCard } from "./question.js";

/**
 * @param {Question} repeat
 * @param {number} number
 * @param {CardContext} context
 * @param {() => void} onRemove
 */
function createEntry(repeat, number, context, onRemove) {
  const { locale } = context;
  const id = `${context.id}e${number}`;
  const questions = questionsOfEntry(repeat, number);
  const cards = new Map(
    questions.map((inner, index) => [inner.id, questionCard(inner, { ...context, id: `${id}q${index}` })]),
  );
  const name = authored(locale, "b", entryLabel(repeat, number), { id: `${id}l` });
  const remove = button(locale.t("removeEntry"), onRemove, "btn quiet");
  remove.setAttribute("aria-describedby", name.id);
  const fields = fieldGroup("stack");
  fields.append(...[...cards.values()].map(({ element }) => element));
  const head = el("div", { class: "row spread" }, name, remove);
  return {
    cards,
    fields,
    element: el("div", { class: "entry", role: "group", "aria-labelledby": name.id }, head, fields),
  };
}

/**
 * The question in which a repeat's own fault can be mended: the first of a column whose sum is wrong, or else the first
 * of a blank entry.
 * @type {(repeat: QuestionState, state: State) => QuestionState | undefined}
 */
export function placeToMend({ question: repeat, fault }, { questionStates }) {
  const inEntries = questionStates.filter(
    ({ question, shown }) => shown && question.origin?.group === repeat && !question.readonly,
  );
  const inColumn = inEntries.find(({ question }) => question.origin?.written === fault?.column);
  return inColumn ?? inEntries.find(({ skipped }) => skipped);
}

/**
 * @param {Question} repeat
 * @param {CardContext} context
 * @param {{ element: HTMLElement, show(): void }} [sums] stand below the entries
 * @returns {Card}
 */
export function repeatCard(repeat, context, sums) {
  const { id, locale, store } = context;
  const { max } = entryBounds(repeat);
  const untouched = initialInput(repeat);
  /** @type {ReturnType<typeof createEntry>[]} */
  const entries = [];
  const list = el("div", { class: "stack" });

  function addEntry() {
    store.enter(repeat.id, { value: `${entries.length + 1}` });
    const { element, fields } = entries[entries.length - 1];
    bringUp(element, firstInputOf(fields));
  }
  const add = button(locale.t("addEntry"), addEntry);
  add.setAttribute("aria-describedby", `${id}l`);

  /** @param {number} number */
  function remove(number) {
    // Those after it are made anew, so that a second tap cannot remove the entry that takes its place.
    dropFrom(number - 1);
    removeEntry(store, repeat, number);
    const successor = entries[number - 1];
    if (successor) focusInPlace(successor.element);
    else add.focus({ preventScroll: true });
  }
  /** @param {number} index */
  function dropFrom(index) {
    for (const { element } of entries.splice(index)) element.remove();
  }

  const inputs = el("div", { class: "stack" }, list, sums?.element, el("div", {}, add));
  const { element, say } = frame(repeat, { element: inputs, grouped: true }, context);
  element.classList.toggle("has-sums", !!sums);
  const onward = onwardButton(repeat, context);
  element.append(el("div", { class: "card-tools closing" }, onward.element));

  return {
    element,
    show(stateOf) {
      const state = stateOf(repeat.id);
      const count = Number((state.entered ?? untouched).value);
      dropFrom(count);
      while (entries.length < count) {
        const number = entries.length + 1;
        entries.push(createEntry(repeat, number, context, () => remove(number)));
        list.append(entries[number - 1].element);
      }
      for (const { cards } of entries) for (const card of cards.values()) card.show(stateOf);
      setShown(element, state.questionState.shown);
      sums?.show();
      setShown(add, count < max);
      say(faultOnShow(locale, state));
      onward.show(state);
    },
    entryElement: (number) => entries[number - 1]?.element,
    focus(questionState) {
      const { id: innerId, origin } = questionState.question;
      if (origin?.entry) return entries[origin.entry - 1]?.cards.get(innerId)?.focus(questionState);
      const place = placeToMend(questionState, store.state);
      if (place) this.focus(place);
      else bringUp(element, add.hidden ? firstInputOf(entries[0].fields) : add);
    },
  };
}
