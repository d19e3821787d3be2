// Files that are dropped or pasted anywhere on a form go to the picker that was most likely meant.

/** @typedef {Document | ShadowRoot | HTMLElement} Surface */

const ENABLED_PICKERS = ".files:not(:disabled *)";

/** @type {(element: Element, y: number) => number} */
function distanceOf(element, y) {
  const { top, bottom } = (element.closest(".question") ?? element).getBoundingClientRect();
  return Math.max(top - y, y - bottom, 0);
}

/**
 * The picker on show that is nearest to a height in the window.
 * @type {(surface: Surface, y: number) => Element | undefined}
 */
function pickerNear(surface, y) {
  const shown = [...surface.querySelectorAll(ENABLED_PICKERS)].filter((picker) => picker.getClientRects().length);
  return shown.sort((a, b) => distanceOf(a, y) - distanceOf(b, y))[0];
}

/** @type {(surface: Surface, add: (picker: Element, files: File[]) => void) => void} */
export function catchTransfers(surface, add) {
  /** @type {Element | undefined} */
  let marked;
  /** @param {Element} [picker] */
  function mark(picker) {
    marked?.classList.remove("drop-target");
    marked = picker;
    marked?.classList.add("drop-target");
  }

  /** @type {(event: Event, picker: Element | undefined, data: DataTransfer | null) => void} */
  function take(event, picker, data) {
    if (!picker || !data?.files.length) return;
    event.preventDefault();
    add(picker, [...data.files]);
    picker.scrollIntoView({ block: "nearest" });
  }

  surface.addEventListener("dragover", (event) => {
    const { dataTransfer, clientY } = /** @type {DragEvent} */ (event);
    mark(dataTransfer?.types.includes("Files") ? pickerNear(surface, clientY) : undefined);
    if (marked) event.preventDefault();
  });
  surface.addEventListener("dragleave", () => mark());
  surface.addEventListener("drop", (event) => {
    const { dataTransfer, clientY } = /** @type {DragEvent} */ (event);
    mark();
    take(event, pickerNear(surface, clientY), dataTransfer);
  });
  surface.addEventListener("paste", (event) => {
    const { clipboardData } = /** @type {ClipboardEvent} */ (event);
    const target = /** @type {Element} */ (event.target);
    // Spreadsheets put a picture of their cells beside the text.
    if (target.matches("input, textarea") && clipboardData?.types.includes("text/plain")) return;
    const own = target.closest(".question")?.querySelector(ENABLED_PICKERS);
    take(event, own ?? pickerNear(surface, innerHeight / 2), clipboardData);
  });
}
