/** @import { Control, Option, Question } from "../model.js" */
import { t } from "../language.js";
import { description } from "./description.js";
import { announceEdit, authored, el, namedButton } from "./dom.js";

const FILTER_FROM = 13;
const SHORT_LABEL = 18;

/** @param {Question} question */
export const otherBox = ({ label }) =>
  el("input", {
    dir: "auto",
    autocomplete: "off",
    "aria-label": `${label}: ${t("otherText")}`,
    placeholder: t("otherText"),
  });

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Hides the rows that do not match. A chosen row stays, so that no answer is out of sight.
 * @param {Question} question
 * @param {{ row: HTMLElement, input: HTMLInputElement }[]} rows
 */
function filterBox({ label }, rows) {
  const box = el("input", {
    type: "search",
    dir: "auto",
    "aria-label": `${label}: ${t("filter")}`,
    placeholder: t("filter"),
  });
  box.oninput = (event) => {
    event.stopPropagation();
    const wanted = folded(box.value.trim());
    for (const { row, input } of rows) row.hidden = !input.checked && !folded(row.textContent ?? "").includes(wanted);
  };
  return box;
}

/**
 * Radio buttons or checkboxes, with Other where the question allows it. The value is a list.
 * @param {Question} question
 * @param {string} id
 * @param {"radio" | "checkbox"} type
 * @param {Option[]} options
 * @returns {Control}
 */
export function choiceList(question, id, type, options) {
  /** @type {(option: Option, index: number) => { row: HTMLElement, input: HTMLInputElement }} */
  function rowFor({ value, label, description: about }, index) {
    const rowId = `${id}o${index}`;
    const input = el("input", {
      type,
      name: id,
      value,
      "aria-labelledby": about && rowId,
      "aria-describedby": about && `${rowId}d`,
    });
    const text = authored("span", label, { id: about && rowId });
    return {
      input,
      row: el("label", { class: "choice" }, input, about ? el("div", {}, text, description(about, `${rowId}d`)) : text),
    };
  }
  const rows = options.map(rowFor);
  const otherRow = question.other && rowFor({ value: "", label: t("other") }, options.length);
  const other = otherRow && otherBox(question);
  const inColumns =
    options.length > 6 && options.every((option) => !option.description && option.label.length <= SHORT_LABEL);
  const element = el(
    "div",
    { class: "stack" },
    options.length >= FILTER_FROM && filterBox(question, rows),
    el("div", { class: inColumns ? "choices columns" : "choices" }, ...rows.map(({ row }) => row), otherRow?.row),
    other,
  );
  function syncOther() {
    if (other) other.hidden = !otherRow.input.checked;
  }
  element.oninput = syncOther;
  return {
    element,
    read: () => ({
      value: options.filter((_, index) => rows[index].input.checked).map(({ value }) => value),
      other: otherRow?.input.checked ? other?.value : undefined,
    }),
    write(entry) {
      const chosen = [entry.value].flat();
      rows.forEach(({ input }, index) => {
        input.checked = chosen.includes(options[index].value);
      });
      if (!other) return;
      otherRow.input.checked = entry.other !== undefined;
      other.value = entry.other ?? "";
      syncOther();
    },
  };
}

/**
 * Radio buttons with a way back to no answer. The value is one string.
 * @param {Question} question
 * @param {string} id
 * @param {Option[]} options
 * @returns {Control}
 */
export function oneOf(question, id, options) {
  const list = choiceList(question, id, "radio", options);
  const { element } = list;
  const clear = namedButton(question.label, t("clearAnswer"), () => {
    list.write({ value: "" });
    element.querySelector("input")?.focus();
    announceEdit(element);
  });
  clear.classList.add("clear");
  function syncClear() {
    clear.hidden = !element.querySelector(":checked");
  }
  element.append(clear);
  element.addEventListener("input", syncClear);
  return {
    element,
    read() {
      const { value, other } = list.read();
      return { value: /** @type {string[]} */ (value)[0] ?? "", other };
    },
    write(entry) {
      list.write(entry);
      syncClear();
    },
  };
}
