// Tells the editor of an answered form what saving would do to the answers.
/** @import { Question } from "../../format/model.js" */
/** @import { AnsweredItem, AnsweredQuestion, Work } from "./model.js" */
import { el, fill } from "../../form/dom.js";
import { validate } from "../../format/definition/index.js";
import { takes } from "../../format/types/index.js";
import { stepsOf } from "../../format/types/scale.js";
import { t } from "../shared/shell.js";
import { definitionOf } from "./definition.js";

/**
 * A question, option or row that has answers, and its label after the edit. Without one, it loses its answers.
 * @typedef {{ within: string[], before: string, after: string | undefined }} Outcome
 */

/**
 * What can be chosen. Undefined where the type has no such list, and so takes every earlier answer.
 * @param {Question} question
 */
const choicesOf = (question) =>
  takes(question, "minLabel") ? stepsOf(question).map((value) => ({ value, label: value })) : question.options;

/** @type {(answered: AnsweredItem[], items: { value: string, label: string }[] | undefined, within: string[]) => Outcome[]} */
function outcomesOfItems(answered, items, within) {
  const present = items ? answered.filter(({ removed }) => !removed) : [];
  return present.map(({ value, label }) => ({
    within,
    before: label,
    after: items?.find((item) => item.value === value)?.label,
  }));
}

/** @type {(answered: AnsweredQuestion[], questions: Question[], within?: string[]) => Outcome[]} */
function outcomesOf(answered, questions, within = []) {
  return answered.flatMap((before) => {
    if (before.removed) return [];
    const after = questions.find(({ id, type }) => id === before.id && before.types.includes(type));
    const own = { within, before: before.label, after: after?.label };
    if (!after) return own;
    const path = [...within, after.label];
    const rows = after.rows?.map(({ id, label }) => ({ value: id, label }));
    return [
      own,
      ...outcomesOfItems(before.options, choicesOf(after), path),
      ...outcomesOfItems(before.rows, rows, path),
      ...outcomesOf(before.questions, after.questions ?? [], path),
    ];
  });
}

/** @type {(key: string, outcomes: Outcome[]) => HTMLElement | false} */
function outcomeList(key, outcomes) {
  const lines = outcomes.map(({ within, before, after }) =>
    el("li", { dir: "auto" }, [...within, after ? t("reworded", { before, after }) : before].join(": ")),
  );
  return lines.length > 0 && el("div", {}, t(key), el("ul", {}, ...lines));
}

/** @param {Work} work */
export function createEditEffects(work) {
  const element = el("div", { class: "alert stack" });
  function update() {
    const answered = work.editing?.answered ?? [];
    const form = answered.length ? validate(definitionOf(work, "…")).form : undefined;
    const outcomes = form ? outcomesOf(answered, form.questions) : [];
    const lost = outcomes.filter(({ after }) => !after);
    const reworded = outcomes.filter(({ before, after }) => after && after.trim() !== before.trim());
    fill(element, outcomeList("losesAnswers", lost), outcomeList("keepsAnswers", reworded));
  }
  update();
  return { element, update };
}
