// Shows a description's wide table or picture in a dialog that may fill the window.
/** @import { Locale } from "./model.js" */
import { button, el, namedButton, setShown } from "./dom.js";
import { dirFor } from "./i18n/direction.js";
import { icon, iconButton } from "./icons.js";
import { clipped } from "./long-text.js";

/** In pixels. A picture that is narrower than this, and is shown whole, is an icon and needs no enlarging. */
const SMALL_PICTURE = 160;

/** @param {HTMLElement} source a picture, or the box in which a table scrolls */
function isCramped(source) {
  if (!(source instanceof HTMLImageElement)) return source.scrollWidth > source.clientWidth;
  return source.isConnected && Math.max(source.naturalWidth, source.clientWidth) >= SMALL_PICTURE;
}

/** @param {HTMLElement} source */
const nameOf = (source) =>
  clipped(source.getAttribute("alt") ?? [...source.querySelectorAll("th")].map((th) => th.textContent).join(", "));

/**
 * A copy of a table in which each cell knows its column's heading, so that a phone can show each row as a list.
 * @param {HTMLTableElement} table
 * @param {Locale} locale
 */
function labelledCopy(table, locale) {
  const copy = /** @type {HTMLTableElement} */ (table.cloneNode(true));
  const [head, ...rows] = copy.rows;
  const headings = [...head.cells].map(({ textContent }) => clipped(`${textContent}`));
  for (const cell of rows.flatMap((row) => [...row.cells])) {
    cell.dataset.heading = headings[cell.cellIndex];
    cell.append(el("div", { dir: dirFor(locale, `${cell.textContent}`) }, ...cell.childNodes));
  }
  return copy;
}

/**
 * Switches a screenshot between the window's width and its own size. A tap on the screenshot does the same.
 * @type {(copy: HTMLElement, source: HTMLElement, locale: Locale) => HTMLElement}
 */
function zoomButton(copy, source, { t }) {
  const toggle = () => element.setAttribute("aria-pressed", `${copy.classList.toggle("zoomed")}`);
  const element = button(t("enlarge"), toggle);
  element.setAttribute("aria-pressed", "false");
  copy.onclick = toggle;
  // At the window's width, it would hardly be larger than it was.
  if (source.clientWidth > 0.7 * innerWidth) toggle();
  return element;
}

/** @type {(source: HTMLElement, opener: HTMLElement, locale: Locale) => void} */
function showEnlarged(source, opener, locale) {
  const { t, authored } = locale;
  const table = source.querySelector("table");
  const copy = table ? labelledCopy(table, locale) : /** @type {HTMLElement} */ (source.cloneNode());
  const close = iconButton("close", t("close"), () => dismiss());
  const dialog = el(
    "dialog",
    { class: "enlarged", "aria-label": nameOf(source) || t("enlarge") },
    el("div", { class: "row spread" }, close, copy.matches(".raster") && zoomButton(copy, source, locale)),
    el("div", { class: "prose scrolls", tabindex: 0, lang: authored }, copy),
  );
  // It opens level with its button. In a chat, the window is as high as the form, and its middle may be out of view.
  const windowHeight = opener.ownerDocument.documentElement.clientHeight;
  dialog.style.setProperty("--level", `${(100 * opener.getBoundingClientRect().top) / windowHeight}%`);
  dialog.style.setProperty("--shown-width", `${source.clientWidth}px`);
  // A tap on the backdrop closes it, unless that is the second half of the double tap that opened it.
  dialog.onclick = ({ target, detail }) => target === dialog && detail < 2 && dismiss();
  function dismiss() {
    dialog.remove();
    opener.focus({ preventScroll: true });
  }
  dialog.onclose = dismiss;
  // Not beside its source, which may be in an option's label, where a tap would choose the option.
  opener.closest(".form")?.append(dialog);
  if (dialog.showModal) return dialog.showModal();
  // Safari before 15.4 has no dialogs. There it lies over the form, without blocking it.
  dialog.setAttribute("open", "");
  close.focus();
}

/**
 * Puts an Enlarge button below each table and picture in `prose`, for as long as that has too little room.
 * @param {HTMLElement} prose
 * @param {Locale} locale
 */
export function offerEnlarging(prose, locale) {
  for (const source of /** @type {NodeListOf<HTMLElement>} */ (prose.querySelectorAll(".scrolls, img"))) {
    const open = () => showEnlarged(source, opener, locale);
    const opener = namedButton(nameOf(source), locale.t("enlarge"), open, "btn quiet enlarge");
    opener.prepend(icon("enlarge"));
    Object.assign(opener, { lang: locale.tag, hidden: true });
    // After a picture's link, if it has one: a button cannot stand in a link.
    (source.closest("a") ?? source).after(opener);
    new ResizeObserver(() => setShown(opener, isCramped(source))).observe(source);
  }
}
