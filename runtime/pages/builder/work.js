// The builder's unsaved work: a definition that may still be incomplete.
/** @import { Question } from "../../format/model.js" */
import { rulesOf, takes } from "../../format/types/index.js";

/** @typedef {{ version: 1, title: string, description?: string, lang?: string, adminEmail: string, questions: Question[] }} Work */

const newId = () => `q${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

export const newOption = () => ({ value: "", label: "" });

/** @returns {Question} */
export const newQuestion = () => ({ id: newId(), type: "text", label: "" });

/** @returns {Work} */
export const newWork = () => ({ version: 1, title: "", adminEmail: "", questions: [newQuestion()] });

/**
 * Keeps what still applies. Options stay even where the new type ignores them, so that trying a type loses none.
 * @param {Question} question
 * @param {string} type
 */
export function changeType(question, type) {
  const keepsBounds = rulesOf({ type }).bounds === rulesOf(question).bounds;
  if (!keepsBounds) Object.assign(question, { min: undefined, max: undefined });
  Object.assign(question, { type, default: undefined, integer: undefined });
  if (takes(question, "options")) question.options ??= [newOption(), newOption()];
}

/**
 * An option built here has its label as its value, so what refers to the value follows the label.
 * @param {Work} work
 * @param {Question} question
 * @param {import("../../format/model.js").Option} option
 * @param {string} label
 */
export function relabel(work, question, option, label) {
  const { value } = option;
  const isOwnValue = value === option.label;
  option.label = label;
  if (!isOwnValue) return;
  option.value = label;
  // While it is typed, a label may pass through another option's.
  if (question.options?.some((other) => other !== option && other.value === value)) return;
  const follow = (/** @type {any} */ held) => (held === value ? label : held);
  question.default = Array.isArray(question.default) ? question.default.map(follow) : follow(question.default);
  for (const { showIf } of work.questions) if (showIf?.id === question.id) showIf.is = showIf.is?.map(follow);
}

/**
 * @param {Work} work
 * @param {string} [blank] stands in for each text that is still missing
 */
export function definitionOf({ title, description, lang, questions }, blank = "") {
  const asked = questions.map((question) => {
    const filled = takes(question, "options") ? question.options?.filter(({ label }) => label.trim()) : undefined;
    const options = blank && filled?.length === 0 ? [blank] : filled;
    const [min, max] = [question.min, question.max].map(
      (bound) => `${bound ?? ""}`.trim().replace(",", ".") || undefined,
    );
    return {
      ...question,
      label: question.label.trim() || blank,
      options,
      other: takes(question, "other") && question.other,
      min,
      max,
    };
  });
  return { id: newId() + newId(), title: title.trim() || blank, description, lang, questions: asked };
}
