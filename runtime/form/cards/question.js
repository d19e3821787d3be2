/** @import { Question } from "../../format/model.js" */
/** @import { Card, CardContext, Control } from "../model.js" */
import { isAnswered } from "../../format/types/index.js";
import { viewOf } from "../controls/index.js";
import { bringUp, el, fill, namedButton, setShown } from "../dom.js";
import { ownLabel } from "../i18n/labels.js";
import { iconButton } from "../icons.js";
import { canBeChanged, changeMark } from "../prefill/change-mark.js";
import { hasLongSuggestion, longSuggestion } from "../prefill/long-suggestion.js";
import { readOnlyControl, withoutDemands } from "../prefill/read-only.js";
import { acceptance } from "../state/edits.js";
import { bindInput } from "./binding.js";
import { foldedCard, startsFolded } from "./folded.js";
import { faultOnShow, firstInputOf, frame, onwardButton } from "./frame.js";

/** @type {(question: Question, context: CardContext) => Card} */
function openCard(question, context) {
  const { locale } = context;
  const { t } = locale;
  const label = ownLabel(locale, question);
  const onCard = { ...question, label };
  const notePlace = el("div", { class: "note-place" });
  const binding = bindInput(question, context, {
    makeControl: (onEdit) =>
      question.readonly
        ? readOnlyControl(question, locale)
        : /** @type {Control} */ (viewOf(question).control?.(onCard, { ...context, onEdit })),
    makeNoteButton: (open) => iconButton("note", t("addNote"), open, label),
    notePlace,
  });
  const { control } = binding;
  const suggestion = question.default === undefined ? undefined : acceptance(question);
  const accept = suggestion && namedButton(label, t("accept"), () => binding.replace(suggestion), "btn quiet strong");
  const reset = control.needsReset && iconButton("close", t("clearAnswer"), binding.reset, label);
  const onward = onwardButton(question, context);
  const { element, tools, say } = frame(question.readonly ? withoutDemands(onCard) : onCard, control, context);
  const suggestedText = hasLongSuggestion(question) ? longSuggestion(question, locale) : undefined;
  const change = canBeChanged(question)
    ? changeMark(question, locale, () => binding.restore(question.label))
    : undefined;
  tools.before(...[suggestedText, change].flatMap((part) => part?.element ?? []));
  fill(tools, reset, binding.noteButton);
  if (accept) tools.before(el("div", { class: "card-tools" }, accept));
  element.append(notePlace, onward.element);

  return {
    element,
    show(stateOf) {
      const state = stateOf(question.id);
      const entered = binding.show(state);
      const hasValue = isAnswered(question, entered);
      setShown(element, state.questionState.shown);
      say(faultOnShow(locale, state));
      control.reflect?.(state.questionState);
      element.classList.toggle("defaulted", !!entered.defaulted);
      // They keep their room, so that choosing an option moves nothing.
      reset?.classList.toggle("idle", !hasValue);
      accept?.classList.toggle("idle", !!entered.accepted || (hasValue && !entered.defaulted));
      suggestedText?.show(entered);
      change?.show(state.questionState);
      onward.show(state);
    },
    focus({ fault }, line) {
      if (line && control.goToLine) control.goToLine(line);
      else bringUp(element, (fault && control.inputFor?.(fault)) ?? firstInputOf(element));
    },
  };
}

/**
 * The card of a question that has one control.
 * @type {(question: Question, context: CardContext) => Card}
 */
export const questionCard = (question, context) =>
  startsFolded(question, context)
    ? foldedCard(question, context, () => openCard(question, context))
    : openCard(question, context);
