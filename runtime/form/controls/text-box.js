// Boxes for typed text. An `<input>` drops line breaks from what it shows, so text that has any gets a `<textarea>`.
/** @import { Attributes } from "../dom.js" */
import { el, setValue } from "../dom.js";

const LINE_BREAK = /\r\n?|\n/;
const MOST_ROWS = 20;

/** @param {string} text */
const lineCount = (text) => text.split(LINE_BREAK, MOST_ROWS).length;

/**
 * A box that starts with one line, unless `attributes.rows` asks for more, and grows to show the lines that it is given.
 * @param {Attributes} attributes
 */
export function growingBox(attributes) {
  const common = { dir: "auto", autocomplete: "off" };
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  let box = el(attributes.rows ? "textarea" : "input", { ...common, ...attributes });
  const element = el("div", { class: "box" }, box);

  function becomeTextarea() {
    const { attributes, value, selectionStart, selectionEnd } = box;
    const area = el("textarea", Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));
    const hasFocus = box.matches(":focus");
    area.value = value;
    box.replaceWith(area);
    if (hasFocus) area.focus();
    area.setSelectionRange(selectionStart, selectionEnd);
    box = area;
    return area;
  }

  /** @param {string} text */
  function makeRoomFor(text) {
    const lines = lineCount(text);
    if (lines === 1) return;
    const area = box instanceof HTMLTextAreaElement ? box : becomeTextarea();
    area.rows = Math.max(area.rows, lines);
  }
  makeRoomFor(`${attributes.placeholder ?? ""}`);

  element.addEventListener("input", () => makeRoomFor(box.value));
  element.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    // A line break at either end comes from selecting a whole line, and is not meant.
    if (box instanceof HTMLTextAreaElement || lineCount(pasted.trim()) === 1) return;
    event.preventDefault();
    const area = becomeTextarea();
    const after = area.value.slice(area.selectionEnd);
    setValue(area, area.value.slice(0, area.selectionStart) + pasted + after);
    const caret = area.value.length - after.length;
    area.setSelectionRange(caret, caret);
    area.dispatchEvent(new Event("input", { bubbles: true }));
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
