/** @import { Locale } from "./model.js" */
import { directionOfText, dirFor } from "./i18n/direction.js";

/** In characters. */
const LONG_VALUE = 5000;

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * Replaces an element's children. Strings become text nodes, never markup.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

const FIELDS = ["input", "textarea", "select"];

/**
 * Keeps the browser from remembering what these inputs hold now, by making it their default. Call it after each change.
 * It is for the inputs that `autocomplete="off"` does not reach: boxes that want autofill, and in Firefox all radio
 * buttons and checkboxes.
 * @param {Iterable<HTMLInputElement>} inputs
 */
export function keepFromRestoration(inputs) {
  for (const input of inputs) {
    if (input.defaultChecked !== input.checked) input.defaultChecked = input.checked;
    if (input.getAttribute("autocomplete") !== "off") input.defaultValue = input.value;
  }
}

/**
 * Keeps the browser from refilling a field after Back or a restart, since the page fills its fields from its own state.
 * @param {Element} field
 */
function turnOffRestoration(field) {
  if (!field.hasAttribute("autocomplete")) field.setAttribute("autocomplete", "off");
  else field.addEventListener("input", () => keepFromRestoration([/** @type {HTMLInputElement} */ (field)]));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] false and undefined leave one out
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  // biome-ignore lint/style/noRestrictedGlobals: making an element touches nothing on the page
  const element = document.createElement(tag);
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined && value !== false) element.setAttribute(name, `${value}`);
  }
  if (FIELDS.includes(tag)) turnOffRestoration(element);
  return children.length ? fill(element, ...children) : element;
}

/**
 * Text that the sender wrote, which may run in any direction.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Locale} locale
 * @param {Tag} tag
 * @param {string} text
 * @param {Attributes} [attributes]
 */
export const authored = (locale, tag, text, attributes) =>
  el(tag, { dir: dirFor(locale, text), lang: locale.authored, ...attributes }, text);

/**
 * @param {string} text
 * @param {(event: MouseEvent) => void} onClick
 * @param {string} [className]
 */
export function button(text, onClick, className = "btn") {
  const element = el("button", { type: "button", class: className }, text);
  element.onclick = onClick;
  return element;
}

/**
 * A button that recurs on the page; screen readers hear `owner` first, to tell them apart.
 * @param {string} owner
 * @param {string} text
 * @param {() => void} onClick
 */
export function namedButton(owner, text, onClick, className = "btn quiet") {
  const element = button(text, onClick, className);
  element.prepend(el("span", { class: "unseen" }, `${owner}: `));
  return element;
}

/**
 * On each keystroke, Chromium's autofill reads every field that shares a `<form>`, or lacks one, with the field typed in.
 * Small groups keep that, and layout, from growing with the form.
 * @param {string} className
 */
export function fieldGroup(className) {
  const group = el("form", { class: className, novalidate: true });
  group.onsubmit = (event) => event.preventDefault();
  return group;
}

// These leave alone what is unchanged, so that nothing is laid out or spoken again and no caret moves.

/** @type {(node: Node, text: string) => void} */
export function setText(node, text) {
  if (node.textContent === text) return;
  const { firstChild } = node;
  // A new text node would make the browser check every `:has()` rule above it, which restyles a whole table.
  if (text && firstChild instanceof Text && !firstChild.nextSibling) firstChild.data = text;
  else node.textContent = text;
}

/** @type {(box: HTMLInputElement | HTMLTextAreaElement, text: string) => void} */
export function setValue(box, text) {
  if (box.value === text) return;
  // In a box with `dir="auto"`, Chromium's time grows with the square of the text, so a long one gets a fixed direction.
  if (box.dir === "auto" && text.length > LONG_VALUE) box.dir = directionOfText(/\p{L}/u.exec(text)?.[0] ?? "");
  box.value = text;
}

/** @type {(element: HTMLElement, shown: unknown) => void} */
export function setShown(element, shown) {
  if (element.hidden !== !shown) element.hidden = !shown;
}

/**
 * Puts the focus on `region` as a whole, without scrolling. No keyboard opens, and a key that is still held down
 * presses nothing.
 * @param {HTMLElement} region
 */
export function focusInPlace(region) {
  region.tabIndex = -1;
  region.addEventListener("blur", () => region.removeAttribute("tabindex"), { once: true });
  region.focus({ preventScroll: true });
}

/** The event by which the form's own scrolling is told from the person's. */
export const BROUGHT_UP = "broughtup";

/**
 * Scrolls `region` to the top of the view, and puts the focus in it.
 * @param {HTMLElement} region
 * @param {HTMLElement} [target]
 */
export function bringUp(region, target = region) {
  region.scrollIntoView();
  target.focus();
  region.dispatchEvent(new Event(BROUGHT_UP, { bubbles: true }));
}
