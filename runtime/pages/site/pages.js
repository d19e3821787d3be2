// What the site shows besides a form: the start page, the end of its examples, and the page for a broken link.
/** @import { Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */
import { fill } from "../../form/dom.js";
import { byHand } from "../shared/by-hand.js";
import { byId, setTitle } from "../shared/document.js";
import { showFront } from "./front.js";
import { pasteBox } from "./paste-box.js";
import { problemView } from "./problem-view.js";

/** @typedef {(pasted: string) => Promise<Problem[] | undefined>} OpenPasted */

/** @type {(locale: Locale, problems: Problem[], openPasted: OpenPasted) => undefined} */
export function drawBrokenLink(locale, problems, openPasted) {
  fill(byId("app"), problemView(locale, problems, pasteBox(locale, openPasted)));
}

/** @type {(locale: Locale, title: string, openPasted: OpenPasted) => { unmount(): void }} */
export function drawGuide(locale, title, openPasted) {
  setTitle(title);
  showFront();
  const box = pasteBox(locale, openPasted);
  fill(byId("paste-slot"), box);
  return { unmount: () => box.remove() };
}

/** What the start page's own examples say at their end. */
function endOfExample() {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#start a[href^='#id=']"));
  const isExample = [...links].some(({ hash }) => hash === location.hash);
  return isExample
    ? /** @type {HTMLTemplateElement | null} */ (byId("example-end"))?.content.cloneNode(true)
    : undefined;
}

export const byHandWithExamples = { ...byHand, advice: endOfExample };
