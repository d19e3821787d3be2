/** @import { Session } from "../session.js" */
import { t } from "../language.js";
import { createCard } from "./card.js";
import { announce, el } from "./dom.js";
import { faultMessage } from "./wording.js";

// In rough DOM cost: a card weighs as much as five options.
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
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function createCardList(session, signal) {
  const { questions } = session.form;
  const element = el("div", { class: "stack wide" });
  /** @type {ReturnType<typeof createCard>[]} */
  const cards = [];
  /** Those whose faults are on show. A fault first appears when the person continues, not while they type. */
  let flagged = new Set();

  /** @param {number} index */
  function show(index) {
    const { fault } = session.state.judged[index];
    if (!fault) flagged.delete(index);
    const message = fault && flagged.has(index) ? faultMessage(questions[index], fault) : "";
    cards[index].show(session.entries[index], session.state.shown[index], message);
  }

  /** @param {number} budget */
  function build(budget) {
    for (let spent = 0; spent < budget && cards.length < questions.length; ) {
      const index = cards.length;
      const card = createCard(questions[index], `q${index}`, (change) => session.edit(index, change));
      cards.push(card);
      card.write(session.entries[index]);
      show(index);
      if (index % GROUP_SIZE === 0) element.append(createGroup());
      element.lastElementChild?.append(card.element);
      spent += 5 + (questions[index].options?.length ?? 0);
    }
    if (cards.length < questions.length) {
      requestAnimationFrame(() => setTimeout(() => signal.aborted || build(LATER_BATCH)));
    }
  }
  build(FIRST_BATCH);

  let wasShown = session.state.shown;
  session.subscribe((replaced) => {
    for (const index of replaced) cards[index]?.write(session.entries[index]);
    for (const index of cards.keys()) show(index);
    const { shown } = session.state;
    const revealed = questions.filter((_, index) => shown[index] && !wasShown[index]);
    if (revealed.length) announce(t("revealed", revealed.map(({ label }) => label).join(", ")));
    wasShown = shown;
  });

  return {
    element,
    flagFaults() {
      build(Infinity);
      flagged = new Set(session.state.faulty);
      for (const index of cards.keys()) show(index);
    },
    /** @param {number} index */
    focus: (index) => cards[index].focus(),
  };
}
