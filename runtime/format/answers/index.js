// The answer JSON.
/** @import { Answer, Answers, Input, Form, Question, ShortAnswers, QuestionState } from "../model.js" */

import { compact } from "../definition/values.js";
import { isAnswered, rulesOf, startsSection } from "../types/index.js";
import { instantOf } from "../types/moment.js";
import { addedTo, countChanges, isCorrected, marksOf, markUnchangedTables } from "./changes.js";
import { checkInput } from "./inputs.js";

/** @param {string} [text] */
const unlessBlank = (text) => (text?.trim() ? text : undefined);

/**
 * A refusal is not checked, so what has a fault moves to the note: nothing is lost, and `value` keeps its promise.
 * @param {QuestionState} questionState
 * @returns {Input}
 */
function withoutFault({ question, input, fault }) {
  if (!fault || rulesOf(question).countsEntries || rulesOf(question).alone) return input;
  const { value, other, note, files } = input;
  if (files && ["too_few", "files_pending"].includes(fault.code)) return input;
  if (fault.code === "other_empty") {
    return withoutFault({ question, shown: true, ...checkInput(question, { value, note }, []) });
  }
  const entered = [value, other].flat().filter(Boolean).join(", ");
  return { value: rulesOf(question).empty, note: [entered, note].filter(Boolean).join("\n") };
}

/**
 * @param {QuestionState} questionState
 * @returns {Answer}
 */
function answerOf(questionState) {
  const { id, label } = questionState.givenAs ?? questionState.question;
  if (!questionState.shown) return { id, label, value: rulesOf(questionState.question).empty, hidden: true };
  const input = withoutFault(questionState);
  const { value, other, note, defaulted, files, attach } = input;
  return compact({
    id,
    label,
    value,
    other,
    note: unlessBlank(note),
    defaulted,
    files,
    attach,
    ...marksOf(questionState.question, input),
  });
}

/** @param {QuestionState} questionState */
function needsTimeZone({ question, input, fault, shown, skipped }) {
  if (!shown || skipped || fault || !input.value) return false;
  const chosen = question.options?.filter(({ value }) => [input.value].flat().includes(value));
  const row = question.origin?.entry ? undefined : question.origin?.written;
  const isInstantRow = !!row && !!instantOf({ value: row.label, label: row.label });
  return rulesOf(question).needsTimeZone || isInstantRow || chosen?.some(instantOf);
}

/**
 * @param {Form} form
 * @param {QuestionState[]} questionStates none that is open, unless declined; a refusal may leave them all out
 * @param {{ comment?: string, declined?: boolean }} closing
 * @returns {Answers}
 */
export function buildAnswers(form, questionStates, { comment, declined }) {
  const asked = questionStates.filter(({ question, skipped }) => !startsSection(question) && !skipped);
  const lines = asked.map((questionState) => ({ question: questionState.question, answer: answerOf(questionState) }));
  markUnchangedTables(lines);
  return compact({
    formId: form.id,
    title: form.title,
    status: declined ? /** @type {const} */ ("declined") : undefined,
    answers: lines.map(({ answer }) => answer),
    changes: questionStates.some(({ question }) => isCorrected(question)) ? countChanges(lines) : undefined,
    comment: unlessBlank(comment),
    timeZone: questionStates.some(needsTimeZone) ? Intl.DateTimeFormat().resolvedOptions().timeZone : undefined,
    ignored: form.ignored,
  });
}

/**
 * @param {Form} form expanded
 * @param {Answers} answers not a refusal
 * @returns {ShortAnswers}
 */
export function shorten({ questions }, { formId, answers, changes, comment, timeZone, ignored }) {
  const questionsById = new Map(questions.map((question) => [question.id, question]));
  /** @type {<T>(some: Answer[], read: (answer: Answer) => T) => Record<string, T> | undefined} */
  const byId = (some, read) => (some.length ? Object.fromEntries(some.map((one) => [one.id, read(one)])) : undefined);
  /** @param {Answer} answer */
  function isGiven(answer) {
    const question = /** @type {Question} */ (questionsById.get(answer.id));
    if (answer.defaulted || answer.unchanged || answer.hidden || answer.edits || answer.attach) return false;
    if (rulesOf(question).countsEntries && question.prefill) return addedTo(question, answer) > 0;
    return answer.was !== undefined || isAnswered(question, answer);
  }
  /** @param {Answer} answer */
  function withOther({ value, other }) {
    if (other === undefined) return value;
    return Array.isArray(value) ? [...value, other] : other;
  }
  const other = answers.filter((answer) => answer.other && !answer.unchanged).map(({ id }) => id);
  const attach = answers.filter((answer) => answer.attach).map(({ id }) => id);
  const untouched = answers.filter((answer) => answer.defaulted);
  const noted = answers.filter((answer) => answer.note);
  return compact({
    formId,
    given: byId(answers.filter(isGiven), withOther) ?? {},
    other: other.length ? other : undefined,
    attach: attach.length ? attach : undefined,
    defaulted: byId(untouched, ({ value }) => value),
    removed: byId(
      answers.filter(({ removed }) => removed),
      ({ removed = [] }) => removed,
    ),
    edits: byId(
      answers.filter(({ edits }) => edits),
      ({ edits = [] }) => edits,
    ),
    changes,
    notes: byId(noted, ({ note = "" }) => note),
    comment,
    timeZone,
    ignored,
  });
}

// What chat apps and Markdown change in silence. The last character of each match is the one to protect.
const FRAGILE = new RegExp(
  [
    /\\["\\]/, // JSON's own escapes, which would lose their backslash
    /[&<>]/, // entities and tags
    /[*`~]/, // emphasis and code
    /[_(|]/, // emphasis, links and spoilers, but only in some places
    /[“”]/, // quotes that readers straighten
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** @type {(json: string, at: number) => boolean} */
function isHarmlessThere(json, at) {
  if (json[at] === "(") return json[at - 1] !== "]";
  if (json[at] === "|") return json[at - 1] !== "|";
  return (
    json[at] === "_" &&
    /[\p{L}\d]$/u.test(json.slice(Math.max(0, at - 2), at)) &&
    /^_[\p{L}\d]/u.test(json.slice(at, at + 3))
  );
}

/** @type {(match: string, at: number, json: string) => string} */
function protect(match, at, json) {
  if (isHarmlessThere(json, at)) return match;
  const code = match.charCodeAt(match.length - 1);
  return `\\u${code.toString(16).padStart(4, "0")}`;
}

/**
 * JSON in one line, in a spelling that survives being pasted into a chat.
 * @param {unknown} value
 */
export const chatSafeJson = (value) => JSON.stringify(value).replace(FRAGILE, protect);

/**
 * The same with one answer a line.
 * @param {Answers} answers
 */
export function formatAnswers(answers) {
  const lines = Object.entries(answers).map(([key, value]) =>
    key === "answers" && value.length
      ? `  "${key}": [\n${answers.answers.map((answer) => `    ${chatSafeJson(answer)}`).join(",\n")}\n  ]`
      : `  "${key}": ${chatSafeJson(value)}`,
  );
  return `{\n${lines.join(",\n")}\n}`;
}
