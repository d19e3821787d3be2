/** @import { Question } from "../../format/model.js" */
/** @import { Card, CardContext, Control } from "../model.js" */
import { isAnswered } from "../../format/types/index.js";
import { viewOf } from "../controls/index.js";
import { bringUp, el, namedButton, setShown } from "../dom.js";
import { ownLabel } from "../i18n/labels.js";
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
  const binding = bindInput(question, context, {
    makeControl: (onEdit) => /** @type {Control} */ (viewOf(question).control?.(onCard, { ...context, onEdit })),
    makeNoteButton: (open) => namedButton(label, t("addNote"), open),
  });
  const { control } = binding;
  const suggestion = acceptance(question);
  const accept = suggestion && namedButton(label, t("accept"), () => binding.replace(suggestion), "btn quiet strong");
  const reset = control.needsReset && namedButton(label, t("clearAnswer"), binding.reset);
  const onward = onwardButton(question, context);
  const { element, say } = frame(onCard, control, context);
  element.append(el("div", { class: "card-tools" }, binding.noteButton, accept, reset, onward.element));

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
      onward.show(state);
    },
    focus: ({ fault }) => bringUp(element, (fault && control.inputFor?.(fault)) ?? firstInputOf(element)),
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
