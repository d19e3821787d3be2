// All that responses can hold: the form's questions, and what edits took from them.
/** @import { Form, Question } from "../../format/model.js" */
import { expand } from "../../format/expansion.js";
import { rulesOf } from "../../format/types/index.js";
import { FLAG } from "../../format/types/shapes.js";
import { t } from "../shared/shell.js";

/** @typedef {Question & { removed?: boolean, removed_values?: string[] }} Column */

/** @type {(label: string, isRemoved: unknown) => string} */
export const marked = (label, isRemoved) => (isRemoved ? t("removedItem", { label }) : label);

/**
 * Expanded, with the removed questions in a last section.
 * @type {(written: Form, losses: Column[]) => Form & { questions: Column[] }}
 */
export function withRemoved(written, losses) {
  const form = expand(written);
  const lossesById = new Map(losses.map((column) => [column.id, column]));
  /** @type {(question: Question) => Column} */
  function withRemovedOptions(question) {
    const { options = question.options, removed_values = [] } = lossesById.get(question.id) ?? {};
    const all = options?.map((one) => ({ ...one, label: marked(one.label, removed_values.includes(one.value)) }));
    return { ...question, options: all, removed_values };
  }
  const heading = { id: "", type: "heading", label: t("removedQuestions") };
  const questions = [...form.questions, heading, ...losses.filter(({ removed }) => removed)];
  return { ...form, questions: questions.map(withRemovedOptions) };
}

/**
 * The form with plain repeats in place of its tables, for a response whose entries may not be today's.
 * @param {Form} form expanded
 * @returns {Form}
 */
export function withoutTables(form) {
  const tables = form.questions.filter((question) => rulesOf(question).countsEntries && question.prefill);
  if (!tables.length) return form;
  const repeats = new Map(tables.map((table) => [table, { ...table, prefill: undefined }]));
  const questions = form.questions.map((question) => {
    const { origin } = question;
    const group = origin && repeats.get(origin.group);
    if (!group) return repeats.get(question) ?? question;
    return { ...question, origin: { ...origin, group, isInPrefilledEntry: undefined } };
  });
  return { ...form, questions };
}

/**
 * @param {Question} question
 * @param {string} value as stored, where a boolean is a string
 */
export const storedValue = (question, value) => (rulesOf(question).shape === FLAG ? value === "true" : value);
