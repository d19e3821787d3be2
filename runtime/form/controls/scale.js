/** @import { TypeView } from "../model.js" */
import { stepsOf } from "../../format/types/scale.js";
import { authored, el } from "../dom.js";
import { oneOf } from "./choices.js";

const MANY_STEPS = 8;

/** @type {TypeView} */
export const scale = {
  control(question, context) {
    const steps = stepsOf(question);
    const options = steps.map((value) => ({ value, label: value }));
    const list = oneOf(question, context, { options, layout: "steps" });
    const inputs = list.element.querySelectorAll("input");

    /** @type {(end: "low" | "high", label: string | undefined, step: number) => HTMLElement | undefined} */
    function endLabel(end, label, step) {
      if (!label) return undefined;
      const id = `${context.id}${end}`;
      inputs[step].setAttribute("aria-describedby", id);
      return el(
        "p",
        { id, class: `hint ${end}` },
        el("bdi", {}, steps[step]),
        " = ",
        authored(context.locale, "span", label),
      );
    }
    const low = endLabel("low", question.minLabel, 0);
    const high = endLabel("high", question.maxLabel, steps.length - 1);
    const size = steps.length >= MANY_STEPS ? "many" : "few";
    return { ...list, element: el("div", { class: `scale ${size}` }, el("div", {}, low, list.element, high)) };
  },
};
