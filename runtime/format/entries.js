// What a person has entered, cleaned and checked.
/** @import { Entry, Fault, Form, Question, Standing } from "./model.js" */
import { visibility } from "./conditions.js";
import { closeUpEntries } from "./repeats.js";
import { isAnswered, rulesOf } from "./types/index.js";

/**
 * A suggestion is filled in only where the person need not choose.
 * @param {Question} question
 * @returns {Entry}
 */
export function initialEntry(question) {
  const { empty, initial } = rulesOf(question);
  if (question.default !== undefined && !question.required) return { value: question.default, defaulted: true };
  return { value: initial?.(question) ?? empty };
}

/** @type {(question: Question, entry: Entry) => Fault | undefined} */
function faultOf(question, entry) {
  const { value, other, unfinished } = entry;
  if (other !== undefined && !other.trim()) return { code: "other_empty" };
  if (unfinished || isAnswered(question, entry)) return rulesOf(question).check(question, value, other);
  if (question.required) return { code: value === false ? "must_tick" : "required" };
  return undefined;
}

/**
 * The entry as an answer spells it, and what is wrong with it.
 * @param {Question} question
 * @param {Entry} entry
 * @param {string[]} languages whose way of writing numbers the person may follow
 * @returns {{ entry: Entry, fault?: Fault }}
 */
export function checkEntry(question, entry, languages) {
  const { typed, clean = (/** @type {string} */ text) => text } = rulesOf(question);
  if (!typed || entry.defaulted || entry.accepted) return { entry, fault: faultOf(question, entry) };

  const text = `${entry.value}`;
  const value = text.trim() ? clean(text, question, { languages, isFraction: entry.isFraction }) : "";
  if (typeof value !== "string") return { entry, fault: value };
  const cleaned = { ...entry, value };
  return { entry: cleaned, fault: faultOf(question, cleaned) };
}

/**
 * Where each question stands. The screen and the answers both follow this.
 * @param {Form} form expanded
 * @param {Entry[]} entries one for each question
 * @param {string[]} languages
 * @returns {Standing[]}
 */
export function checkEntries({ questions }, entries, languages) {
  const checked = questions.map((question, index) => checkEntry(question, entries[index], languages));
  const shown = visibility(
    questions,
    checked.map(({ entry }) => entry),
  );
  return closeUpEntries(questions.map((question, index) => ({ question, ...checked[index], shown: shown[index] })));
}

/**
 * Whether the question keeps the form from being finished.
 * @param {Standing} standing
 */
export const isOpen = ({ shown, fault }) => shown && !!fault;
