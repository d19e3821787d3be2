import { lang } from "../language.js";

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

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] false and undefined leave one out
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined && value !== false) element.setAttribute(name, `${value}`);
  }
  return children.length ? fill(element, ...children) : element;
}

/** Marks text that the sender wrote or the person typed, which may run in any direction. */
export const authoredAttributes = () => ({ dir: "auto", lang: lang.content !== navigator.language && lang.content });

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 * @param {Attributes} [attributes]
 */
export const authored = (tag, text, attributes) => el(tag, { ...authoredAttributes(), ...attributes }, text);

/**
 * @param {string} text
 * @param {() => void} onClick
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
 * Tells the question's card of an edit that no input reported.
 * @param {Element} element
 */
export const announceEdit = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

/**
 * Speaks to screen readers through the page's live region.
 * @param {string} text
 */
export const announce = (text) => document.getElementById("spoken")?.replaceChildren(text);

/**
 * @param {Node} node
 * @param {string} text left alone when unchanged, so that nothing is laid out or spoken again
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
