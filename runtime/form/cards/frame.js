// What every card has around its inputs.
/** @import { Question } from "../../format/model.js" */
/** @import { CardContext, CardState, Control, Locale } from "../model.js" */
import { description } from "../description.js";
import { authored, button, el, setShown, setText } from "../dom.js";
import { faultMessage, hintFor, mayNeedHint } from "../i18n/wording.js";
import { longText } from "../long-text.js";

const FIRST_INPUT =
  ":is(input:not([type=search]), textarea, select, button):not(:disabled, [hidden] *, .bulk *, .enlarge)";

/** @param {HTMLElement} region */
export const firstInputOf = (region) => /** @type {HTMLElement} */ (region.querySelector(FIRST_INPUT));

/**
 * The sentence for a fault that is on show, else none.
 * @type {(locale: Locale, state: CardState) => string}
 */
export const faultOnShow = (locale, { questionState: { question, fault }, showsFault }) =>
  showsFault && fault ? faultMessage(locale, question, fault) : "";

/**
 * Leads from a question that was flagged to the next one that is open, or back to the end.
 * @type {(question: Question, context: CardContext) => { element: HTMLElement, show(state: CardState): void }}
 */
export function onwardButton({ id }, { goOnward }) {
  const element = button("", () => goOnward(id), "btn quiet onward");
  return {
    element,
    show({ onward = "" }) {
      setText(element, onward);
      setShown(element, onward);
    },
  };
}

/**
 * The label and hints above a control, and the error below it: there it can come and go without moving an option.
 * `tools` is the end of the label's row, for icon buttons and marks. The keyboard reaches it after the inputs.
 * @param {Question} question
 * @param {Pick<Control, "element" | "grouped">} control
 * @param {CardContext} context
 */
export function frame(question, { element: inputs, grouped }, context) {
  const { id, locale } = context;
  const { label, required } = question;
  const about = description(context, question.description, `${id}d`);
  const hintText = mayNeedHint(question) && hintFor(locale, question);
  const hint = !!hintText && el("p", { class: "hint lines", id: `${id}h` }, longText(hintText));
  const error = el("p", { class: "error", id: `${id}x` });
  const tools = el("div", { class: "label-tools" });
  const element = el(
    grouped ? "fieldset" : "div",
    { class: "panel question" },
    el(
      grouped ? "legend" : "label",
      { class: "label", for: !grouped && id },
      authored(locale, "span", label, { id: `${id}l` }),
      required && " ",
      required && el("small", { class: "required" }, locale.t("requiredMark")),
    ),
    el("div", { class: "stack inputs" }, about, hint, inputs),
    error,
    tools,
  );
  const described = grouped ? element : element.querySelector(`#${id}`);
  const ids = [about, hint, error].flatMap((part) => (part ? part.id : []));
  described?.setAttribute("aria-describedby", [described.getAttribute("aria-describedby") ?? [], ids].flat().join(" "));
  return {
    element,
    tools,
    /** @param {string} fault */
    say(fault) {
      if (error.textContent === fault) return;
      setText(error, fault);
      element.classList.toggle("faulty", !!fault);
      // Looked up again, since a text box is replaced when it gets a second line.
      if (!grouped) element.querySelector(`#${id}`)?.setAttribute("aria-invalid", `${!!fault}`);
    },
  };
}
