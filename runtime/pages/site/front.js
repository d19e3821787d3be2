// The start page's part for people. It is English, like the guide below it.
import { button, el, fill, setText } from "../../form/dom.js";
import { guardDoubleTaps } from "../../form/double-tap.js";
import { byId } from "../shared/document.js";
import { homeAddress } from "./address.js";

const UNKNOWN_HOME = /https:\/\/HOST[^#\s]*\//g;

/** A build that was not told its address learns it here. */
function fillInAddress() {
  for (const element of document.querySelectorAll("#sentence, #guide pre code")) {
    setText(element, `${element.textContent}`.replaceAll(UNKNOWN_HOME, homeAddress().href));
  }
  document.getElementById("about-host")?.remove();
}

function copyButton() {
  const sentence = byId("sentence");
  const status = el("p", { class: "status", role: "status" });
  async function copySentence() {
    try {
      await navigator.clipboard.writeText(`${sentence.textContent}`);
      setText(status, "Copied. Now paste it to your agent.");
    } catch {
      getSelection()?.selectAllChildren(sentence);
      setText(status, "This browser would not copy. The sentence is selected: copy it by hand.");
    }
  }
  return el("div", { class: "row" }, button("Copy the sentence", copySentence, "btn primary"), status);
}

let isSetUp = false;

export function showFront() {
  fill(byId("copy-slot"), copyButton());
  if (isSetUp) return;
  isSetUp = true;
  // An example's form takes the start page's place, so a second tap would land on one of its options.
  guardDoubleTaps(byId("start"), window);
  for (const code of document.querySelectorAll("#guide code")) code.setAttribute("translate", "no");
  fillInAddress();
}
