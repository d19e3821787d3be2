// Plain text of any length, at a cost that follows what is in view.
import { el } from "./dom.js";

/** A text within both limits is simply drawn. */
const SHORT = { characters: 4000, lines: 100 };
/** Up to 2,000 characters, ending at a line break or else at a space where there is one. */
const CHUNK = /.{1,2000}$|.{1000,2000}\n|.{1000,2000}\s|.{2000}/gsu;

/**
 * A box that scrolls, with the text in chunks that the browser lays out only when they come into view.
 * @param {string} text
 */
function scrollingText(text) {
  const box = el("span", { class: "long-text", tabindex: 0 });
  for (const [chunk] of text.matchAll(CHUNK)) box.append(el("span", {}, chunk));
  return box;
}

/** @param {string} text */
export const longText = (text) =>
  text.length <= SHORT.characters && text.split("\n").length <= SHORT.lines ? text : scrollingText(text);

const CLIPPED_LENGTH = 200;

/**
 * The start of a text, for a place that cannot scroll. The whole text must be shown elsewhere.
 * @param {string} text
 */
export const clipped = (text) =>
  text.length > CLIPPED_LENGTH ? `${text.slice(0, CLIPPED_LENGTH).replace(/\p{Cs}$/u, "")}…` : text;
