// One line in a list of files.
/** @import { ChosenFile } from "../../format/model.js" */
/** @import { Child } from "../dom.js" */
/** @import { Locale } from "../model.js" */
import { el } from "../dom.js";

/** @type {(locale: Locale, bytes: number) => string} */
export function readableSize({ tag }, bytes) {
  const [unit, amount] = bytes < 1e6 ? ["kilobyte", Math.ceil(bytes / 1e3)] : ["megabyte", bytes / 1e6];
  return amount.toLocaleString(tag, { style: "unit", unit, maximumFractionDigits: 1 });
}

/**
 * Shows the file's extension, until a picture takes its place.
 * @param {Pick<ChosenFile, "name">} file
 */
export const thumbnailPlace = ({ name }) =>
  el("span", { class: "thumbnail", "aria-hidden": "true" }, /\.(\w{1,4})$/.exec(name)?.[1].toUpperCase());

/** @type {(parts: { thumbnail: HTMLElement, name: Child, about: HTMLElement, tool?: HTMLElement }) => HTMLElement} */
export const fileItem = ({ thumbnail, name, about, tool }) =>
  el("li", {}, thumbnail, el("div", {}, el("bdi", {}, name), about), tool);
