// Labelled inputs of the served pages' own.

import { button, el } from "../../form/dom.js";
import { createCopier } from "../../form/finish/copier.js";
import { copy } from "./by-hand.js";
import { locale, t } from "./shell.js";

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
export const labelled = (label, input) => el("label", { class: "label field" }, el("span", {}, label), input);

/**
 * @param {unknown} value
 * @param {(text: string) => void} onEdit
 * @param {import("../../form/dom.js").Attributes} [attributes] `rows` makes it a textarea
 */
export function textInput(value, onEdit, attributes = {}) {
  const input = el(attributes.rows ? "textarea" : "input", { dir: "auto", ...attributes });
  input.value = `${value ?? ""}`;
  input.oninput = () => onEdit(input.value);
  return input;
}

/**
 * @param {string} label
 * @param {unknown} checked
 * @param {(checked: boolean) => void} onEdit
 */
export function tickBox(label, checked, onEdit) {
  const input = el("input", { type: "checkbox", checked: !!checked });
  input.oninput = () => onEdit(input.checked);
  return el("label", { class: "choice", dir: "auto" }, input, label);
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => void} onEdit
 */
export function menu(options, value, onEdit) {
  const select = el("select", {}, ...options.map(([value, label]) => el("option", { value }, label)));
  select.value = value;
  select.onchange = () => onEdit(select.value);
  return select;
}

/** @type {(title: string | Node, ...content: import("../../form/dom.js").Child[]) => HTMLElement} */
export const folded = (title, ...content) =>
  el("details", { class: "panel" }, el("summary", {}, title), el("div", { class: "stack" }, ...content));

/** @type {(text: string, href: string) => HTMLElement} */
export const linkButton = (text, href) => el("a", { class: "btn", href }, text);

/**
 * An address to pass on.
 * @param {string} label
 * @param {string} url
 * @param {...import("../../form/dom.js").Child} more
 */
export function linkBox(label, url, ...more) {
  const box = el("textarea", { class: "code address", readonly: true, rows: 4, dir: "ltr" }, url);
  const copying = createCopier(locale, box, copy);
  const copyButton = button(t("copy"), copying.copy, "btn primary");
  copyButton.setAttribute("aria-label", `${label}: ${t("copy")}`);
  return el(
    "div",
    { class: "stack" },
    labelled(label, box),
    copying.failure,
    el("div", { class: "row" }, copyButton, ...more),
    copying.success,
  );
}
