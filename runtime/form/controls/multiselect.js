/** @import { Option, Question } from "../../format/model.js" */
/** @import { ControlContext, TypeView } from "../model.js" */
import { el, namedButton } from "../dom.js";
import { choiceList } from "./choices.js";

const BULK_FROM = 6;

/** @type {(list: ReturnType<typeof choiceList>, question: Question, context: ControlContext) => void} */
function addAllAndNone(list, { label, options = [], max = Infinity }, context) {
  const { t } = context.locale;
  const ordinary = options.filter(({ exclusive }) => !exclusive);
  const tickedValues = () => /** @type {string[]} */ (list.read().value);

  /** @type {(ticked: Option[], other?: string) => void} */
  function tick(ticked, other) {
    list.write({ value: ticked.map(({ value }) => value), other });
    context.onEdit({ undoable: "optionsChosen" });
  }
  // Ticks the options that match the filter, and leaves the others as they are.
  function tickAll() {
    const matching = list.matchingOptions();
    if (!ordinary.some((option) => matching.includes(option))) return;
    const before = tickedValues();
    const ticked = ordinary.filter((option) => matching.includes(option) || before.includes(option.value));
    tick(ticked, list.read().other);
  }
  // A ticked option is shown whatever the filter is, so none stays.
  const tickNone = () => tick([]);
  const all = ordinary.length <= Number(max) && namedButton(label, t("all"), tickAll, "btn");
  const buttons = el("div", { class: "row bulk" }, all, namedButton(label, t("none"), tickNone, "btn"));
  // Below the filter, whose matches they tick. The Undo bar that they bring up then cannot cover it.
  list.element.querySelector(".choices")?.before(buttons);
}

/** @type {TypeView} */
export const multiselect = {
  namesSuggestion: true,
  control(question, context) {
    const list = choiceList(question, context, { type: "checkbox" });
    if (Number(question.options?.length) >= BULK_FROM) addAllAndNone(list, question, context);
    return list;
  },
};
