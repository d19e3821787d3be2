/** @import { Question, QuestionType } from "../model.js" */
import { oneOf } from "../ui/choices.js";
import { authored, el } from "../ui/dom.js";

/** @param {Question} question */
const stepsOf = ({ min = 1, max = 5 }) => Array.from({ length: +max - +min + 1 }, (_, step) => `${+min + step}`);

/** @type {QuestionType<string>} */
export const scale = {
  empty: "",
  grouped: true,
  bounds: "steps",
  check: (question, value) => (stepsOf(question).includes(value) ? undefined : ["not_option"]),
  render(question, id) {
    const steps = stepsOf(question);
    const list = oneOf(
      question,
      id,
      steps.map((value) => ({ value, label: value })),
    );
    const inputs = list.element.querySelectorAll("input");
    const ends = [question.minLabel, question.maxLabel].map((label, end) => {
      const step = end * (steps.length - 1);
      if (label) inputs[step].setAttribute("aria-describedby", `${id}e${end}`);
      return authored("span", label ? `${steps[step]} = ${label}` : "", { id: `${id}e${end}` });
    });
    list.element.firstElementChild?.after(el("p", { class: "ends hint" }, ...ends));
    return list;
  },
};
