/** @import { Question } from "../../format/model.js" */
/** @import { Card, CardContext, Control } from "../model.js" */
import { initialInput } from "../../format/answers/inputs.js";
import { isAnswered } from "../../format/types/index.js";
import { optionInputs } from "../controls/option-inputs.js";
import { description } from "../description.js";
import { authored, bringUp, el, setText } from "../dom.js";
import { ownLabel } from "../i18n/labels.js";
import { iconButton } from "../icons.js";
import { canBeChanged, changeMark } from "../prefill/change-mark.js";
import { bindInput } from "./binding.js";
import { faultOnShow, firstInputOf, onwardButton } from "./frame.js";

/** @type {(row: Question, context: CardContext) => Control} */
function rowControl(row, context) {
  const { id, locale } = context;
  const { group: grid } = /** @type {NonNullable<Question["origin"]>} */ (row.origin);
  // The grid tells of its options once, above the rows.
  const options = (row.options ?? []).map((option) => ({ ...option, description: undefined, image: undefined }));
  const inputs = optionInputs(row, context, { type: grid.multiple ? "checkbox" : "radio", options });
  for (const { input } of inputs.rows) input.disabled = !!row.readonly;
  const name = authored(locale, "span", ownLabel(locale, row), { id: `${id}l` });
  return {
    element: el(
      "tr",
      {},
      el("th", { scope: "row" }, name, description(context, row.description, `${id}d`)),
      ...inputs.rows.map(({ row }) => el("td", { class: "cell" }, row)),
    ),
    read: () => ({ value: grid.multiple ? inputs.ticked() : (inputs.ticked()[0] ?? "") }),
    write: inputs.write,
  };
}

/**
 * A row of a grid's table, and below it a line for its fault and its note.
 * @type {(row: Question, context: CardContext) => Card}
 */
export function rowCard(row, context) {
  const { id, locale } = context;
  const label = ownLabel(locale, row);
  const error = el("p", { class: "error", id: `${id}x` });
  const onward = onwardButton(row, context);
  const below = el("td", { colspan: (row.options?.length ?? 0) + 2 }, error, onward.element);
  const binding = bindInput(row, context, {
    makeControl: () => rowControl(row, context),
    makeNoteButton: (open) => iconButton("note", locale.t("addNote"), open, label),
    notePlace: below,
  });
  // A row has no Accept button of its own, so Reset is its way back to the suggestion.
  const untouched = initialInput(row);
  const restore = () => binding.restore(label);
  const reset = iconButton(
    untouched.defaulted ? "restore" : "close",
    locale.t("clearAnswer"),
    untouched.defaulted ? restore : binding.reset,
    label,
  );
  const change = canBeChanged(row) ? changeMark(row, locale, restore) : undefined;
  if (change) below.prepend(change.element);
  binding.control.element.append(el("td", { class: "row-tools" }, reset, binding.noteButton));
  const element = el(
    "tbody",
    { role: "group", "aria-labelledby": `${id}l`, "aria-describedby": `${row.description ? `${id}d ` : ""}${id}x` },
    binding.control.element,
    el("tr", { class: "below" }, below),
  );
  return {
    element,
    show(stateOf) {
      const state = stateOf(row.id);
      const entered = binding.show(state);
      setText(error, faultOnShow(locale, state));
      element.classList.toggle("faulty", !!error.textContent);
      element.classList.toggle("defaulted", !!entered.defaulted);
      const hasNothingToReset = untouched.defaulted ? !!entered.defaulted : !isAnswered(row, entered);
      reset.classList.toggle("idle", hasNothingToReset || !!row.readonly);
      change?.show(state.questionState);
      onward.show(state);
    },
    focus: () => bringUp(element, firstInputOf(element)),
  };
}
