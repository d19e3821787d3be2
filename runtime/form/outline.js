// The list of a long form's sections, which stands in the margin of a wide screen.
/** @import { Question, QuestionState } from "../format/model.js" */
/** @import { Locale } from "./model.js" */
/** @import { Store } from "./state/store.js" */
import { startsSection } from "../format/types/index.js";
import { withEmptySectionsHidden } from "./cards/heading.js";
import { isAsked, isDone } from "./cards/progress.js";
import { authored, button, el, setShown, setText } from "./dom.js";
import { icon } from "./icons.js";

/** A section is being read once its heading has risen to this share of the window's height. */
const READING_LINE = 0.3;

/** @typedef {{ shown: boolean, answered: number, count: number }} Tally */

/**
 * For each section, whether it is shown and how much of it is answered.
 * @param {QuestionState[]} questionStates
 */
function tallySections(questionStates) {
  /** @type {Tally[]} */
  const sections = [];
  for (const questionState of withEmptySectionsHidden(questionStates)) {
    if (startsSection(questionState.question)) sections.push({ shown: questionState.shown, answered: 0, count: 0 });
    const section = sections.at(-1);
    if (!section || !isAsked(questionState)) continue;
    section.count += 1;
    if (isDone(questionState)) section.answered += 1;
  }
  return sections;
}

/**
 * One line of the outline. It is a button, since a link to an anchor would replace the form in the address.
 * @param {Question} heading
 * @param {Locale} locale
 * @param {(id: string) => void} goTo
 */
function outlineItem({ id, label }, locale, goTo) {
  const link = button("", () => goTo(id), "link");
  const figures = el("small", { "aria-hidden": true, dir: "ltr" });
  const done = el("small", {}, icon("check"));
  const spoken = el("span", { class: "unseen" });
  link.append(authored(locale, "span", label), figures, done, spoken);
  const element = el("li", {}, link);
  return {
    element,
    link,
    /** @param {Tally} tally */
    show({ shown, answered, count }) {
      setShown(element, shown);
      setShown(figures, answered < count);
      setShown(done, count && answered === count);
      setText(figures, `${answered}/${count}`);
      setText(spoken, count ? locale.t("progress", { answered, count }) : "");
    },
  };
}

/**
 * The index of the section that is being read, or -1. The last sections cannot rise far, so one that the person has
 * gone to counts while its heading is in view.
 * @param {HTMLElement} cards
 */
function currentSection(cards) {
  const height = cards.ownerDocument.documentElement.clientHeight;
  const headings = /** @type {HTMLElement[]} */ ([...cards.querySelectorAll(".section")]);
  const topOf = (/** @type {HTMLElement} */ heading) => heading.getBoundingClientRect().top;
  const goneTo = headings.findIndex((one) => one.matches(":focus-within") && topOf(one) >= 0 && topOf(one) < height);
  return goneTo >= 0 ? goneTo : headings.findLastIndex((one) => !one.hidden && topOf(one) < height * READING_LINE);
}

/**
 * @param {Store} store
 * @param {Locale} locale
 * @param {{ element: HTMLElement, focus(id: string): void }} cards
 * @param {AbortSignal} signal
 */
export function createOutline(store, locale, cards, signal) {
  const items = store.form.questions.filter(startsSection).map((heading) => outlineItem(heading, locale, goTo));
  const list = el("ol", {}, ...items.map(({ element }) => element));
  const element = el("nav", { class: "outline", "aria-label": locale.t("sections") }, list);

  /** @param {number} current */
  function mark(current) {
    for (const [index, { link }] of items.entries()) link.setAttribute("aria-current", `${index === current}`);
  }
  /** @param {string} id */
  function goTo(id) {
    cards.focus(id);
    mark(currentSection(cards.element));
  }

  store.follow(({ questionStates }) => {
    for (const [index, tally] of tallySections(questionStates).entries()) items[index].show(tally);
  });
  const followScrolling = () => element.offsetParent && mark(currentSection(cards.element));
  element.ownerDocument.addEventListener("scroll", followScrolling, { signal });
  return element;
}
