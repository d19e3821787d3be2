import { el, fill } from "./dom.js";

/**
 * A text box that stays out of the way, behind a button, until it is wanted or has text.
 * @param {(onClick: () => void) => HTMLElement} makeButton
 * @param {string} name the box's accessible name
 * @param {string} caption its visible label
 * @param {(text: string) => void} onEdit
 */
export function remark(makeButton, name, caption, onEdit) {
  /** @type {HTMLTextAreaElement | undefined} */
  let box;
  const element = el(
    "div",
    { class: "remark" },
    makeButton(() => open().focus()),
  );
  function open() {
    if (box) return box;
    const area = el("textarea", { rows: 2, dir: "auto", "aria-label": name });
    area.oninput = () => onEdit(area.value);
    fill(element, el("label", { class: "hint" }, caption, area));
    box = area;
    return area;
  }
  return {
    element,
    write(text = "") {
      if ((text || box) && open().value !== text) open().value = text;
    },
  };
}
