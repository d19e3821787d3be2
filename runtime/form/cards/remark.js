import { growingBox } from "../controls/text-box.js";
import { el, setShown } from "../dom.js";

/**
 * A text box that stays out of the way, behind a button, until it is wanted or has text.
 * @param {object} remark
 * @param {(onClick: () => void) => HTMLElement} remark.makeButton
 * @param {HTMLElement} [remark.place] takes the box, which otherwise follows the button
 * @param {string} remark.name the box's accessible name
 * @param {string} remark.caption its visible label
 * @param {(text: string) => void} remark.onEdit
 */
export function createRemark({ makeButton, place, name, caption, onEdit }) {
  /** @type {ReturnType<typeof growingBox> | undefined} */
  let box;
  const opener = makeButton(() => open().field().focus());
  function open() {
    if (box) return box;
    box = growingBox({ rows: 2, "aria-label": name });
    const area = box.field();
    area.oninput = () => onEdit(area.value);
    const field = el("label", { class: "hint remark" }, caption, box.element);
    if (place) place.append(field);
    else opener.after(field);
    setShown(opener, !!place);
    return box;
  }
  return {
    /** Needs a parent before the first `write`. */
    element: opener,
    write(text = "") {
      if (text || box) open().write(text);
    },
  };
}
