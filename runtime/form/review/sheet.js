// Lays a review's passages out as a document. It is drawn in parts: at once while the form's budget lasts, and on request after that.
/** @import { Passage, ReviewDocument } from "../../format/review/passages.js" */
/** @import { Block } from "../../format/rich-text/blocks.js" */
/** @import { Budget } from "../budget.js" */
/** @import { TextContext } from "../model.js" */
/** @import { PassageView } from "./passage.js" */
import { tagOfList } from "../../format/rich-text/index.js";
import { createBudget } from "../budget.js";
import { button, el } from "../dom.js";
import { dirFor } from "../i18n/direction.js";
import { drawPassage } from "./passage.js";

const PASSAGES_PER_PART = 25;
/** On each key the browser looks at every part to learn whether it is in view, unless its whole group is not. */
const PARTS_PER_GROUP = 8;
/** Its frame, its text and its button. The blocks around it and its rich text count on top. */
const ELEMENTS_PER_PASSAGE = 3;
/** What is not drawn yet opens into at most this many ranges, so that any line is a few taps away. */
const MOST_RANGES = 10;

/** @type {(block: Block, first: Passage) => HTMLElement} */
function containerOf(block, first) {
  if (block.kind === "list") return el(tagOfList(block));
  if (block.kind === "quote") return el("blockquote");
  if (block.kind === "fence") return el("div", { class: "code code-lines", translate: "no" });
  // An item that began in the part before has had its bullet, and a task's box stands in place of one.
  const hasBullet = block.first === first.line && (block.number || !block.task);
  return el("li", { value: block.number, class: !hasBullet && "no-bullet" });
}

/**
 * @param {ReviewDocument} review
 * @param {TextContext & { id: string }} context
 * @param {(views: PassageView[]) => void} onDrawn is told of passages that are drawn later
 */
export function createSheet(review, context, onDrawn) {
  const { id, locale } = context;
  const { passages } = review;
  const partCount = Math.ceil(passages.length / PASSAGES_PER_PART);
  const element = el("div", { class: "sheet" });
  /** @type {Map<Passage, PassageView>} */
  const views = new Map();
  /**
   * The buttons that stand for parts that are not drawn. `to` is exclusive.
   * @type {Set<{ from: number, to: number, element: HTMLElement }>}
   */
  const ranges = new Set();

  /** @param {number} part */
  const passagesOf = (part) => passages.slice(part * PASSAGES_PER_PART, (part + 1) * PASSAGES_PER_PART);

  /** @type {(part: number, budget: Budget) => HTMLElement} */
  function drawPart(part, budget) {
    const root = el("div", { class: partCount > 1 ? "part one-of-many" : "part" });
    /** @type {Map<Block, HTMLElement>} */
    const containers = new Map();
    for (const passage of passagesOf(part)) {
      const view = drawPassage(passage, review.text(passage.line, passage.last), { id, locale, budget });
      /** @type {HTMLElement} */
      let parent = root;
      for (const block of passage.within) {
        if (!containers.has(block)) {
          const container = parent.appendChild(containerOf(block, passage));
          const dir = block.kind === "fence" ? "ltr" : dirFor(locale, view.source);
          if (dir && block.kind !== "item") container.dir = dir;
          containers.set(block, container);
        }
        parent = /** @type {HTMLElement} */ (containers.get(block));
      }
      parent.append(view.element);
      views.set(passage, view);
    }
    return root;
  }

  /** @type {(from: number, to: number) => HTMLElement[]} */
  function rangeButtons(from, to) {
    const size = Math.ceil((to - from) / MOST_RANGES);
    return Array.from({ length: Math.ceil((to - from) / size) }, (_, index) =>
      rangeButton(from + index * size, Math.min(to, from + (index + 1) * size)),
    );
  }

  /** @type {(from: number, to: number) => HTMLElement} */
  function rangeButton(from, to) {
    const [first] = passagesOf(from);
    const label = locale.t("showLines", { first: first.line, last: passagesOf(to - 1).at(-1)?.last });
    const range = { from, to, element: button(label, () => viewOf(first).handle.focus(), "btn range") };
    ranges.add(range);
    return range.element;
  }

  /**
   * Draws the passage's part first, if need be. The person asked for it, so it has a budget of its own.
   * @type {(passage: Passage) => PassageView}
   */
  function viewOf(passage) {
    const part = Math.floor(review.indexAt(passage.line) / PASSAGES_PER_PART);
    const range = !views.has(passage) && [...ranges].find(({ from, to }) => from <= part && part < to);
    if (!range) return /** @type {PassageView} */ (views.get(passage));
    ranges.delete(range);
    if (range.to - range.from > 1) range.element.replaceWith(...rangeButtons(range.from, range.to));
    else {
      range.element.replaceWith(drawPart(part, createBudget()));
      onDrawn(passagesOf(part).map(viewOf));
    }
    return viewOf(passage);
  }

  /** @param {number} part */
  function isWithinBudget(part) {
    const own = passagesOf(part);
    const containers = new Set(own.flatMap(({ within }) => within));
    return context.budget.grants(`${id} part ${part}`, "elements", ELEMENTS_PER_PASSAGE * own.length + containers.size);
  }

  let drawn = 0;
  let group = element;
  for (; drawn < partCount && isWithinBudget(drawn); drawn++) {
    const startsGroup = partCount > PARTS_PER_GROUP && drawn % PARTS_PER_GROUP === 0;
    if (startsGroup) group = element.appendChild(el("div", { class: "part-group" }));
    group.append(drawPart(drawn, context.budget));
  }
  if (drawn < partCount) element.append(rangeButton(drawn, partCount));

  return { element, viewOf, drawnViews: () => [...views.values()] };
}
