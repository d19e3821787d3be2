// The answer JSON.
/** @import { Answer, Answers, Entry, Form, Question, ShortAnswers, Standing } from "./model.js" */
import { checkEntry } from "./entries.js";
import { compact } from "./fields.js";
import { isAnswered, rulesOf, startsSection } from "./types/index.js";
import { instantOf } from "./types/moment.js";

/** @param {string} [text] */
const unlessBlank = (text) => (text?.trim() ? text : undefined);

/**
 * A refusal is not checked, so what has a fault moves to the note: nothing is lost, and `value` keeps its promise.
 * @param {Standing} standing
 * @returns {Entry}
 */
function withoutFault({ question, entry, fault }) {
  if (!fault || rulesOf(question).countsEntries) return entry;
  const { value, other, note } = entry;
  if (fault.code === "other_empty") {
    return withoutFault({ question, shown: true, ...checkEntry(question, { value, note }, []) });
  }
  const entered = [value, other].flat().filter(Boolean).join(", ");
  return { value: rulesOf(question).empty, note: [entered, note].filter(Boolean).join("\n") };
}

/**
 * @param {Standing} standing
 * @returns {Answer}
 */
function answerOf(standing) {
  const { id, label } = standing.givenAs ?? standing.question;
  if (!standing.shown) return { id, label, value: rulesOf(standing.question).empty, hidden: true };
  const { value, other, note, defaulted } = withoutFault(standing);
  return compact({ id, label, value, other, note: unlessBlank(note), defaulted });
}

/** @param {Standing} standing */
function needsTimeZone({ question, entry, fault, shown, skipped }) {
  if (!shown || skipped || fault || !entry.value) return false;
  const chosen = question.options?.filter(({ value }) => [entry.value].flat().includes(value));
  return rulesOf(question).needsTimeZone || chosen?.some(instantOf);
}

/**
 * @param {Form} form
 * @param {Standing[]} standings none that is open, unless declined; a refusal may leave them all out
 * @param {{ comment?: string, declined?: boolean }} closing
 * @returns {Answers}
 */
export const buildAnswers = (form, standings, { comment, declined }) =>
  compact({
    formId: form.id,
    title: form.title,
    status: declined ? "declined" : undefined,
    answers: standings.filter(({ question, skipped }) => !startsSection(question) && !skipped).map(answerOf),
    comment: unlessBlank(comment),
    timeZone: standings.some(needsTimeZone) ? Intl.DateTimeFormat().resolvedOptions().timeZone : undefined,
  });

/**
 * @param {Form} form expanded
 * @param {Answers} answers not a refusal
 * @returns {ShortAnswers}
 */
export function shorten({ questions }, { formId, answers, comment, timeZone }) {
  const questionsById = new Map(questions.map((question) => [question.id, question]));
  /** @type {<T>(some: Answer[], read: (answer: Answer) => T) => Record<string, T> | undefined} */
  const byId = (some, read) => (some.length ? Object.fromEntries(some.map((one) => [one.id, read(one)])) : undefined);
  /** @param {Answer} answer */
  const isGiven = (answer) =>
    !answer.defaulted && isAnswered(/** @type {Question} */ (questionsById.get(answer.id)), answer);
  /** @param {Answer} answer */
  function withOther({ value, other }) {
    if (other === undefined) return value;
    return Array.isArray(value) ? [...value, other] : other;
  }
  const other = answers.filter((answer) => answer.other).map(({ id }) => id);
  const untouched = answers.filter((answer) => answer.defaulted);
  const noted = answers.filter((answer) => answer.note);
  return compact({
    formId,
    given: byId(answers.filter(isGiven), withOther) ?? {},
    other: other.length ? other : undefined,
    defaulted: byId(untouched, ({ value }) => value),
    notes: byId(noted, ({ note = "" }) => note),
    comment,
    timeZone,
  });
}

// What chat apps and Markdown change in silence. The last character of each match is the one to protect.
const FRAGILE = new RegExp(
  [
    /\\["\\]/, // JSON's own escapes, which would lose their backslash
    /[&<>]/, // entities and tags
    /[*`~]/, // emphasis and code
    /(?<![\p{L}\d])_|_(?![\p{L}\d])/u, // emphasis, unless inside a word
    /(?<=\])\(/, // links
    /(?<=\|)\|/, // spoilers
    /[“”]/, // quotes that readers straighten
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** @param {string} match */
function asUnicodeEscape(match) {
  const code = match.charCodeAt(match.length - 1);
  return `\\u${code.toString(16).padStart(4, "0")}`;
}

/**
 * JSON in one line, in a spelling that survives being pasted into a chat.
 * @param {unknown} value
 */
export const chatSafeJson = (value) => JSON.stringify(value).replace(FRAGILE, asUnicodeEscape);

/**
 * The same with one answer a line.
 * @param {Answers} answers
 */
export function formatAnswers(answers) {
  const lines = Object.entries(answers).map(([key, value]) =>
    Array.isArray(value) && value.length
      ? `  "${key}": [\n${value.map((answer) => `    ${chatSafeJson(answer)}`).join(",\n")}\n  ]`
      : `  "${key}": ${chatSafeJson(value)}`,
  );
  return `{\n${lines.join(",\n")}\n}`;
}
