// Boxes for typed text. An `<input>` drops line breaks from what it shows, so text that has any gets a `<textarea>`.
/** @import { Attributes } from "../dom.js" */
import { el, setValue } from "../dom.js";

const LINE_BREAK = /\r\n?|\n/;
/** A box grows to show this much of its text, and scrolls for the rest. */
const MOST_SHOWN = { characters: 4000, lines: 100 };

/** @param {string} text */
const shownLines = (text) => text.slice(0, MOST_SHOWN.characters).split(LINE_BREAK, MOST_SHOWN.lines);

/** @param {HTMLInputElement} input */
function replaceWithTextarea(input) {
  const { attributes, value, selectionStart, selectionEnd } = input;
  const area = el("textarea", Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));
  const hasFocus = input.matches(":focus");
  area.value = value;
  area.rows = 1;
  input.replaceWith(area);
  if (hasFocus) area.focus();
  area.setSelectionRange(selectionStart, selectionEnd);
  return area;
}

/** @type {(area: HTMLTextAreaElement, text: string) => void} */
function pasteInto(area, text) {
  const after = area.value.slice(area.selectionEnd);
  setValue(area, area.value.slice(0, area.selectionStart) + text + after);
  const caret = area.value.length - after.length;
  area.setSelectionRange(caret, caret);
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * A box that starts with one line, unless `attributes.rows` asks for more, and grows with its text.
 * @param {Attributes} attributes
 */
export function growingBox(attributes) {
  const common = { dir: "auto", autocomplete: "off" };
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  let box = el(attributes.rows ? "textarea" : "input", { ...common, ...attributes });
  const element = el("div", { class: "box" }, box);

  /**
   * The styles lay out an unseen text behind a textarea, which gives it its height at any width. Where the textarea can
   * size itself, blank lines give it its least height. Elsewhere a copy of its text is needed, at a cost on each key.
   * @param {string} text
   */
  function makeRoomFor(text) {
    if (box instanceof HTMLInputElement && LINE_BREAK.test(text)) box = replaceWithTextarea(box);
    if (box instanceof HTMLInputElement) return;
    const sizesItself = "fieldSizing" in box.style;
    const unseen = sizesItself ? "\n".repeat(box.rows - 1) : shownLines(text || box.placeholder).join("\n");
    if (element.dataset.text !== unseen) element.dataset.text = unseen;
  }
  makeRoomFor(`${attributes.placeholder ?? ""}`);

  element.addEventListener("input", () => makeRoomFor(box.value));
  element.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    // A line break at either end comes from selecting a whole line, and is not meant.
    if (box instanceof HTMLTextAreaElement || !LINE_BREAK.test(pasted.trim())) return;
    box = replaceWithTextarea(box);
    event.preventDefault();
    pasteInto(box, pasted);
  });

  return {
    element,
    /** The input or the textarea, whichever it is now. */
    field: () => box,
    /** @param {string} text */
    write(text) {
      makeRoomFor(text);
      setValue(box, text);
    },
  };
}
