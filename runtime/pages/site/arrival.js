// The page arrives as a core and then parts, in one reply. This file takes them in, and lets other code wait for them.
// The code that scripts/split writes calls `aqfPart` and `fromPart`.
/** @import { Messages } from "../../form/model.js" */
import { byId } from "../shared/document.js";

/**
 * The parts that have arrived, the core first. `sentenceCount` includes the sentences of the parts before.
 * @type {{ run(from: typeof fromPart): unknown[], styles: string[][], sentenceCount: number }[]}
 */
export const arrivedParts = [];

/**
 * The sentences of those parts, in the order of their arrival.
 * @type {Messages}
 */
export const english = {};

/** @type {Set<() => void>} */
const waiters = new Set();

function wakeWaiters() {
  for (const waiter of waiters) waiter();
}

new MutationObserver(wakeWaiters).observe(/** @type {Node} */ (byId("app").parentNode), { childList: true });

/** Code was used before its part had arrived. */
export class NotArrived extends Error {
  /** @param {number} part */
  constructor(part) {
    super();
    this.part = part;
  }
}

/**
 * For each part that has run, the declarations that it shares with the others.
 * @type {unknown[][]}
 */
const exported = [];

/**
 * A part runs when it or a later one is first used, so that its arrival holds up no paint.
 * @param {number} part
 */
export function fromPart(part) {
  if (!arrivedParts[part]) throw new NotArrived(part);
  while (exported.length <= part) {
    const { run, styles } = arrivedParts[exported.length];
    styles.forEach(insertStyles);
    exported.push(run(fromPart));
  }
  return exported[part];
}

/**
 * Puts a part's styles where their import stands, so that the cascade is the same as on the other pages.
 * @param {string[]} styles the selector of the rule that keeps their place, and their text
 */
function insertStyles([placeholder, css]) {
  const [sheet] = document.styleSheets;
  const place = [...sheet.cssRules].findIndex(
    (rule) => /** @type {CSSStyleRule} */ (rule).selectorText === placeholder,
  );
  sheet.insertRule(`@media all{${css}}`, place);
}

/** @type {(run: (from: typeof fromPart) => unknown[], sentences: Messages, styles?: string[][]) => void} */
function receivePart(run, sentences, styles = []) {
  Object.assign(english, sentences);
  arrivedParts.push({ run, styles, sentenceCount: Object.keys(english).length });
  wakeWaiters();
}
Object.assign(self, { aqfPart: receivePart });

/**
 * Waits until enough of the reply is here.
 * @type {(hasArrived: () => unknown) => Promise<void>}
 */
export const until = (hasArrived) =>
  new Promise((resolve) => {
    function look() {
      if (!hasArrived()) return;
      waiters.delete(look);
      resolve();
    }
    waiters.add(look);
    look();
  });

/**
 * Runs an action that has no effects, and runs it again whenever it needed a part that had not arrived.
 * @type {<Result>(action: () => Promise<Result>) => Promise<Result>}
 */
export async function withPartsItNeeds(action) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof NotArrived)) throw error;
    await until(() => arrivedParts[error.part]);
    return withPartsItNeeds(action);
  }
}
