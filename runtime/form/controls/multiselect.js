/** @import { TypeView } from "../model.js" */
import { el, namedButton } from "../dom.js";
import { choiceList } from "./choices.js";

const BULK_FROM = 6;

/** @type {TypeView} */
export const multiselect = {
  namesSuggestion: true,
  control(question, context) {
    const { label, options = [], max = Infinity } = question;
    const { t } = context.locale;
    const list = choiceList(question, context, { type: "checkbox" });
    if (options.length < BULK_FROM) return list;

    /** @type {(value: string[], other?: string) => void} */
    function tick(value, other) {
      list.write({ value, other });
      context.onEdit();
    }
    const every = options.filter(({ exclusive }) => !exclusive).map(({ value }) => value);
    const all =
      every.length <= Number(max) && namedButton(label, t("all"), () => tick(every, list.read().other), "btn");
    list.element.prepend(
      el(
        "div",
        { class: "row bulk" },
        all,
        namedButton(label, t("none"), () => tick([]), "btn"),
      ),
    );
    return list;
  },
};
