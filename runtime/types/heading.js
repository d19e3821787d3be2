/** @import { QuestionType } from "../model.js" */
import { description } from "../ui/description.js";
import { authored, el } from "../ui/dom.js";

/** @type {QuestionType} */
export const heading = {
  check: () => undefined,
  render: (question) => ({
    element: el("div", { class: "section" }, authored("h2", question.label), description(question.description)),
    read: () => ({ value: null }),
    write() {},
  }),
};
