import { el } from "../../form/dom.js";

/**
 * Whether it worked. If not, the text is left selected.
 * @param {HTMLTextAreaElement} box
 */
export async function copy(box) {
  try {
    // Safari and Firefox allow this only before the first await of a click.
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Text in a closed <details> cannot be selected.
    box.closest("details")?.setAttribute("open", "");
    box.focus({ preventScroll: true });
    box.setSelectionRange(0, box.value.length);
    return !!document.execCommand?.("copy");
  }
}

/** @type {(name: string, json: string) => void} */
function download(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  el("a", { href, download: name }).click();
}

/** @param {string} text */
async function share(text) {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError";
  }
}

export const byHand = { copy, download, share: "share" in navigator ? share : undefined };
