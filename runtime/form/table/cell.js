// One cell of the wide table. It shows its value as text until its row gives it an input.
/** @import { Question, QuestionState } from "../../format/model.js" */
/** @import { CardContext, CardState } from "../model.js" */
/** @import { Column } from "./columns.js" */

import { initialInput } from "../../format/answers/inputs.js";
import { isAnswered } from "../../format/types/index.js";
import { bindControl } from "../cards/binding.js";
import { faultOnShow } from "../cards/frame.js";
import { button, el, fieldGroup, setShown, setText } from "../dom.js";
import { icon } from "../icons.js";
import { canBeChanged, isChanged } from "../prefill/change-mark.js";
import { restoreValues } from "../state/actions.js";
import { cellControl, fitsInCell } from "./cell-control.js";
import { looksTheSame } from "./entry.js";

/**
 * Shows the prefill struck through, and brings it back.
 * @type {(question: Question, column: Column, context: CardContext, restore: () => void) => HTMLElement}
 */
function restoreButton(question, column, { locale }, restore) {
  const former = question.prefill === undefined ? "" : column.textOf(initialInput(question));
  const element = button("", restore, "btn quiet former");
  element.title = locale.t("restore");
  const spoken = el("span", { class: "unseen" }, `${question.label}: ${locale.t("restore")} `);
  element.append(icon("restore"), spoken, former ? el("s", { dir: "auto" }, former) : "");
  return element;
}

/**
 * @param {Question} question
 * @param {Column} column
 * @param {CardContext} context
 * @param {{ aboutId?: string, openEntry(): void }} row `aboutId` names the column's description
 */
export function createCell(question, column, context, { aboutId, openEntry }) {
  const { id, locale, store } = context;
  const name = question.unit ? `${question.label} (${question.unit})` : question.label;
  const value = el("bdi");
  const text = question.readonly
    ? el("span", { class: "cell-text" }, value)
    : el("button", { type: "button", class: "cell-text" }, question.type === "file" && icon("add"), value);
  const element = el("td", { role: "cell", class: column.isNumber ? "value numeric" : "value" }, text);
  const error = el("p", { class: "error", id: `${id}x` });
  const canHaveInput = !question.readonly && fitsInCell(question);
  /** @type {ReturnType<typeof bindControl> | undefined} */
  let binding;
  /** @type {HTMLElement | undefined} */
  let former;
  /** @type {[state: CardState, isRemoved: boolean]} */
  let latest;
  // Looked up each time, since a text box is replaced when it gets a second line.
  const input = () => element.querySelector(`#${id}`);

  function addInput() {
    if (binding || !canHaveInput) return;
    binding = bindControl(question, store, (onEdit) => cellControl(question, column, { ...context, onEdit }));
    const fields = fieldGroup("cell-input");
    fields.append(binding.control.element);
    const hadFocus = text.matches(":focus");
    text.after(fields);
    input()?.setAttribute("aria-label", name);
    if (question.required) input()?.setAttribute("aria-required", "true");
    draw(...latest);
    if (hadFocus) focus();
  }

  /**
   * What takes the focus, to edit the cell or to mend its fault.
   * @param {QuestionState["fault"]} [fault]
   */
  function target(fault) {
    addInput();
    const mending = fault && binding?.control.inputFor?.(fault);
    return /** @type {HTMLElement} */ (mending ?? input() ?? text);
  }
  const focus = () => target().focus();
  if (!question.readonly) text.onclick = () => (canHaveInput ? focus() : openEntry());

  function restore() {
    restoreValues(store, new Map([[question.id, initialInput(question)]]), question.label, question.origin?.entry);
    focus();
  }

  /** @type {(state: CardState, isRemoved: boolean) => void} */
  function show(state, isRemoved) {
    if (latest?.[1] !== isRemoved || !looksTheSame(latest[0], state)) draw(state, isRemoved);
  }

  /** @type {(state: CardState, isRemoved: boolean) => void} */
  function draw(state, isRemoved) {
    latest = [state, isRemoved];
    const { questionState } = state;
    const { shown } = questionState;
    const hasInput = !!binding && shown;
    setText(value, hasInput || !(shown || isRemoved) ? "" : column.textOf(questionState.input));
    if (!question.readonly) text.setAttribute("aria-label", `${name}: ${value.textContent}`);
    setShown(text, !hasInput && (shown || isRemoved));
    text.toggleAttribute("disabled", isRemoved && !question.readonly);

    const fault = shown ? faultOnShow(locale, state) : "";
    setText(error, fault && `${column.question.label}: ${fault}`);
    const changed = shown && canBeChanged(question) && isChanged(questionState);
    if (changed) former ??= element.appendChild(restoreButton(question, column, context, restore));
    if (former) setShown(former, changed);
    element.classList.toggle("changed", changed);
    element.classList.toggle("at-fault", !!fault);
    element.classList.toggle("blank", shown && !isAnswered(question, questionState.input));
    element.classList.toggle("suggested", shown && !!questionState.input.defaulted);

    if (!binding) return;
    setShown(/** @type {HTMLElement} */ (binding.control.element.parentElement), shown);
    binding.show(state);
    binding.control.reflect?.(questionState);
    input()?.setAttribute("aria-invalid", `${!!fault}`);
    input()?.setAttribute("aria-describedby", [aboutId, fault && error.id].filter(Boolean).join(" "));
  }

  return {
    element,
    /** Stands below the row, where a sentence has room. */
    error,
    show,
    addInput,
    target,
    canHaveInput,
    isEditable: () => !question.readonly && latest[0].questionState.shown,
  };
}
