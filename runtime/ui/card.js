/** @import { Entry, Question } from "../model.js" */
import { t } from "../language.js";
import { types } from "../types/index.js";
import { description } from "./description.js";
import { authored, el, namedButton, setText } from "./dom.js";
import { remark } from "./remark.js";
import { hintFor } from "./wording.js";

const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

/**
 * One question on the page: its label, hints, control, error and note.
 * @param {Question} question
 * @param {string} id for the DOM; the author's id may be any text, so it never goes there
 * @param {(change: Partial<Entry>) => void} onEdit
 */
export function createCard(question, id, onEdit) {
  const { label, required, type } = question;
  const { grouped, render } = types[type];
  const control = render(question, id);
  const error = el("p", { class: "error", id: `${id}x` });
  const note = remark(
    (open) => namedButton(label, t("addNote"), open),
    `${label}: ${t("note")}`,
    t("note"),
    (text) => onEdit({ note: text }),
  );
  const hint = hintFor(question);
  const element =
    type === "heading"
      ? control.element
      : el(
          grouped ? "fieldset" : "div",
          { class: `panel question is-${type}`, dir: STARTS_RIGHT_TO_LEFT.test(label) && "rtl" },
          el(
            grouped ? "legend" : "label",
            { class: "label", for: !grouped && id },
            authored("span", label),
            required && " ",
            required && el("small", {}, t("requiredMark")),
          ),
          description(question.description, `${id}d`),
          hint && el("p", { class: "hint", id: `${id}h`, dir: "auto" }, hint),
          error,
          control.element,
          note.element,
        );
  const described = grouped ? element : element.querySelector(`#${id}`);
  described?.setAttribute(
    "aria-describedby",
    [question.description && `${id}d`, hint && `${id}h`, `${id}x`].filter(Boolean).join(" "),
  );

  const reportEdit = () => onEdit({ other: undefined, defaulted: undefined, ...control.read() });
  control.element.addEventListener("input", reportEdit);
  // A date or time picker stays silent while it is half filled, and when the last part is then removed.
  let lastValue = "";
  function reportSilentEdit() {
    if ((type === "date" || type === "time") && control.read().value !== lastValue) reportEdit();
  }
  control.element.addEventListener("keyup", reportSilentEdit);
  control.element.addEventListener("blur", reportSilentEdit);

  return {
    element,
    /** @param {Entry} entry */
    write(entry) {
      control.write(entry);
      note.write(entry.note);
    },
    /**
     * @param {Entry} entry
     * @param {boolean} shown
     * @param {string} message
     */
    show(entry, shown, message) {
      lastValue = /** @type {string} */ (entry.value);
      if (element.hidden === shown) element.hidden = !shown;
      if (error.textContent === message) return;
      setText(error, message);
      element.classList.toggle("faulty", !!message);
      if (!grouped) described?.setAttribute("aria-invalid", `${!!message}`);
    },
    focus() {
      element.scrollIntoView();
      const first = /** @type {HTMLElement | null} */ (
        element.querySelector("input:not([type=search]),textarea,select,button")
      );
      first?.focus({ preventScroll: true });
    },
  };
}
