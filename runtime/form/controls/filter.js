/** @import { Question } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { el, setShown, setText } from "../dom.js";

/**
 * Letters that Unicode does not take apart into a plain letter and an accent, as people type them on other keyboards.
 * @type {Record<string, string>}
 */
const PLAIN = { Æ: "AE", Ð: "D", Đ: "D", Ħ: "H", Ł: "L", Ø: "O", Œ: "OE", Þ: "TH", Ŧ: "T", "’": "'" };

/**
 * Text without case and accents. Upper case comes last, since it makes "ı" an "I" and "ß" an "SS".
 * @param {string} text
 */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .toUpperCase()
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);

/**
 * Hides the rows that do not match. A chosen row stays, so that no answer is out of sight.
 * @param {Question} question
 * @param {Locale} locale
 * @param {{ row: HTMLElement, input: HTMLInputElement }[]} rows
 */
export function optionFilter({ label }, { t }, rows) {
  const placeholder = t("filter");
  const box = el("input", { type: "search", dir: "auto", placeholder, "aria-label": `${label}: ${placeholder}` });
  const status = el("p", { class: "hint", role: "status" });
  let matches = rows.map(() => true);
  function apply() {
    const wanted = folded(box.value.trim());
    matches = rows.map(({ row }) => folded(row.textContent ?? "").includes(wanted));
    for (const [index, { row, input }] of rows.entries()) setShown(row, matches[index] || input.checked);
    setText(status, matches.includes(true) ? "" : t("noMatch"));
  }
  box.oninput = (event) => {
    // Filtering is no edit of the answer.
    event.stopPropagation();
    apply();
  };
  return {
    elements: [box, status],
    reapply: () => box.value && apply(),
    matches: (/** @type {number} */ row) => matches[row],
  };
}
