// Finds the picker for files that are dropped or pasted on a form. It never guesses between two questions unseen.

/** @typedef {Document | ShadowRoot | HTMLElement} Surface */

/** @param {Surface} surface */
export const pickersOnShow = (surface) =>
  [...surface.querySelectorAll(".files:not(:disabled *)")].filter((picker) => picker.getClientRects().length);

/** @type {(pickers: Element[], target: Element) => Element | undefined} */
const pickerAround = (pickers, target) =>
  pickers.find((picker) => picker.closest(".question") === target.closest(".question"));

/**
 * That of the question under the pointer, or outside all questions, the only one.
 * @type {(surface: Surface, target: Element) => Element | undefined}
 */
function pickerForDrop(surface, target) {
  const pickers = pickersOnShow(surface);
  return pickers.length === 1 && !target.closest(".question") ? pickers[0] : pickerAround(pickers, target);
}

/**
 * That of the question with the focus, or else the first one in view, where one without files goes before the others.
 * @type {(surface: Surface, target: Element) => Element | undefined}
 */
function pickerForPaste(surface, target) {
  const pickers = pickersOnShow(surface);
  const own = pickerAround(pickers, target);
  // A table's cell has no picker until its entry is opened.
  if (own || target.closest("table")) return own;
  const inView = pickers.filter((picker) => {
    const { top, bottom } = picker.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  return inView.find((picker) => !picker.querySelector("li")) ?? inView[0] ?? pickers[0];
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
    const { dataTransfer, target } = /** @type {DragEvent} */ (event);
    if (!dataTransfer?.types.includes("Files") || !pickersOnShow(surface).length) return;
    mark(pickerForDrop(surface, /** @type {Element} */ (target)));
    // Otherwise a file that misses its question would open in place of the form.
    event.preventDefault();
    dataTransfer.dropEffect = marked ? "copy" : "none";
  });
  surface.addEventListener("dragleave", () => mark());
  surface.addEventListener("drop", (event) => {
    const { dataTransfer, target } = /** @type {DragEvent} */ (event);
    mark();
    take(event, pickerForDrop(surface, /** @type {Element} */ (target)), dataTransfer);
  });
  surface.addEventListener("paste", (event) => {
    const { clipboardData } = /** @type {ClipboardEvent} */ (event);
    const target = /** @type {Element} */ (event.target);
    // Spreadsheets put a picture of their cells beside the text.
    if (target.matches("input, textarea") && clipboardData?.types.includes("text/plain")) return;
    take(event, pickerForPaste(surface, target), clipboardData);
  });
}
