// Drawn icons. They are inline SVG in the colour of the text, so they need no request and follow forced colours.
import { el } from "./dom.js";

/** Each is one path on a 20 by 20 grid. The simplest form has these. */
const COMMON_PATHS = {
  note: "M3 4h14v10H8l-3 3v-3H3zM10 7v4M8 9h4",
  close: "M5 5l10 10M15 5L5 15",
  down: "M10 4v12M5 11l5 5 5-5",
  end: "M5 5l5 5 5-5M5 10l5 5 5-5",
};

const OTHER_PATHS = {
  restore: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
  check: "M4 10l4 4 8-8",
  add: "M10 4v12M4 10h12",
  edit: "M4 16l1-4 8-8 3 3-8 8zM11 6l3 3",
  up: "M10 16V4M5 9l5-5 5 5",
  chevron: "M5 8l5 5 5-5",
  enlarge: "M12 3h5v5M17 3l-5 5M8 17H3v-5M3 17l5-5",
  more: "M4 10h1M9.5 10h1M15 10h1",
  grip: "M4 7h12M4 10h12M4 13h12",
  star: "M10 3l2 5 5 .3-4 3.4 1.4 5L10 14l-4.4 2.7 1.4-5-4-3.4L8 8z",
};

/** @typedef {keyof typeof COMMON_PATHS | keyof typeof OTHER_PATHS} IconName */

/** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
function svgElement(tag, attributes) {
  // biome-ignore lint/style/noRestrictedGlobals: making an element touches nothing on the page
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  return element;
}

/**
 * An icon as large as the text around it. Screen readers skip it, so words must say what it means.
 * @param {IconName} name
 */
export function icon(name) {
  const svg = svgElement("svg", { class: `icon icon-${name}`, viewBox: "0 0 20 20", "aria-hidden": "true" });
  const paths = /** @type {Record<string, string>} */ (name in COMMON_PATHS ? COMMON_PATHS : OTHER_PATHS);
  svg.append(svgElement("path", { d: paths[name] }));
  return svg;
}

/**
 * A button that shows only an icon. `text` is its tooltip and its name for screen readers.
 * @param {IconName} name
 * @param {string} text
 * @param {(event: MouseEvent) => void} onClick
 * @param {string} [owner] what the button belongs to, which screen readers hear first
 */
export function iconButton(name, text, onClick, owner) {
  const spoken = owner ? `${owner}: ${text}` : text;
  const element = el("button", { type: "button", class: "btn tool", title: text, "aria-label": spoken }, icon(name));
  element.onclick = onClick;
  return element;
}
