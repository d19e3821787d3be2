/** @import { Answer, Answers, Entry, Fault, Form, Question } from "../model.js" */
import { emptyOf, isEmpty, types } from "../types/index.js";
import { visibility } from "./conditions.js";
import { compact } from "./fields.js";

/** @param {string} [text] */
const unlessBlank = (text) => (text?.trim() ? text : undefined);

/**
 * A suggestion is filled in only where the person need not choose.
 * @param {Question} question
 * @returns {Entry}
 */
export const initialEntry = (question) =>
  question.default === undefined || question.required
    ? { value: emptyOf(question) }
    : { value: question.default, defaulted: true };

/**
 * The entry as an answer spells it, and what is wrong with it.
 * @param {Question} question
 * @param {Entry} entry
 * @param {string} lang
 * @returns {Entry & { fault?: Fault }}
 */
export function judge(question, entry, lang) {
  const { typed, clean, check } = types[question.type];
  let { value, other } = entry;
  if (typed && !entry.defaulted) {
    const text = unlessBlank(/** @type {string} */ (value)) ?? "";
    const cleaned = text && clean ? clean(text, lang) : text;
    if (Array.isArray(cleaned)) return { ...entry, fault: cleaned };
    value = cleaned;
  }
  /** @type {Fault | undefined} */
  let fault;
  if (other !== undefined && !other.trim()) fault = ["other_empty"];
  else if (other !== undefined || !isEmpty(question, value)) fault = check(question, value, other);
  else if (question.required) fault = [value === false ? "must_tick" : "required"];
  return { ...entry, value, fault };
}

/**
 * A declined form is not checked, so what would be refused moves to the note: nothing is lost, and `value` keeps its promise.
 * @param {Question} question
 * @param {Entry & { fault?: Fault }} judged
 * @param {string} lang
 * @returns {Entry}
 */
function withoutFault(question, judged, lang) {
  const { value, other, note, fault } = judged;
  if (!fault) return judged;
  if (fault[0] === "other_empty") return withoutFault(question, judge(question, { value, note }, lang), lang);
  const refused = [value, other].flat().filter(Boolean).join(", ");
  return { value: emptyOf(question), note: [refused, note].filter(Boolean).join("\n") };
}

/**
 * Where a form stands: each entry judged, which questions are shown, and the indexes of those with a fault.
 * @param {Form} form
 * @param {Entry[]} entries
 * @param {string} lang
 */
export function assess({ questions }, entries, lang) {
  const judged = questions.map((question, index) => judge(question, entries[index], lang));
  const shown = visibility(questions, judged);
  return { judged, shown, faulty: [...questions.keys()].filter((index) => shown[index] && judged[index].fault) };
}

/**
 * @param {Form} form
 * @param {Entry[]} entries without faults, unless declined
 * @param {{ lang: string, comment?: string, declined?: boolean, withheld?: boolean }} extras `withheld` leaves the answers out
 * @returns {Answers}
 */
export function buildAnswers({ id: formId, title, questions }, entries, { lang, comment, declined, withheld }) {
  const settled = questions.map((question, index) =>
    withoutFault(question, judge(question, entries[index], lang), lang),
  );
  const shown = visibility(questions, settled);
  let timeZone;
  const answers = (withheld ? [] : questions).flatMap((question, index) => {
    const { id, label, type } = question;
    const { value, other, note, defaulted } = settled[index];
    if (type === "heading") return [];
    if (!shown[index]) return /** @type {Answer} */ ({ id, label, value: emptyOf(question), hidden: true });
    if (type === "time" && value) timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    return compact({ id, label, value, other, note: unlessBlank(note), defaulted });
  });
  return compact({
    formId,
    title,
    status: declined ? "declined" : undefined,
    answers,
    comment: unlessBlank(comment),
    timeZone,
  });
}

// What chat apps and Markdown change in silence: entities, emphasis, code marks, doubled backslashes, curly quotes.
const FRAGILE = /\\\\|\\.|[&<>*`~“”]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu;

/**
 * JSON with one answer a line, in a spelling that survives being pasted into a chat.
 * @param {Answers} output
 */
export function formatAnswers(output) {
  const lines = Object.entries(output).map(([key, value]) =>
    Array.isArray(value) && value.length
      ? `  "${key}": [\n${value.map((answer) => `    ${JSON.stringify(answer)}`).join(",\n")}\n  ]`
      : `  "${key}": ${JSON.stringify(value)}`,
  );
  return `{\n${lines.join(",\n")}\n}`.replace(FRAGILE, (text) =>
    text.length > 1 && text !== "\\\\" ? text : `\\u${text.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
