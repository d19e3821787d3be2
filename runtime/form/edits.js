// Changes to many entries at once.
/** @import { Entry, Question, Standing } from "../format/model.js" */
/** @import { Contents } from "./model.js" */
import { initialEntry } from "../format/entries.js";
import { isAnswered } from "../format/types/index.js";
import { questionsOfEntry } from "../format/types/repeat.js";

/**
 * The entry that agrees to a question's suggestion, if it has one that can answer it.
 * @type {(question: Question) => Entry | undefined}
 */
export function acceptance(question) {
  const { default: value, required } = question;
  return value === undefined || (required && !isAnswered(question, { value })) ? undefined : { value, accepted: true };
}

/**
 * Suggestions that are on show and untouched. Those of an entry that says nothing would bring it into being.
 * @param {Standing[]} standings
 */
export const openSuggestions = (standings) =>
  standings.filter(({ entry, shown, skipped }) => entry.defaulted && shown && !skipped);

/**
 * New values, under the notes that are there.
 * @type {(entries: Contents["entries"], changes: Map<string, Entry>) => Contents["entries"]}
 */
export function withValues(entries, changes) {
  const changed = new Map(entries);
  for (const [id, entry] of changes) changed.set(id, { ...entry, note: entries.get(id)?.note });
  return changed;
}

/** @type {(entries: Contents["entries"], changes: Map<string, Entry>) => boolean} */
export const overrulesPerson = (entries, changes) =>
  [...changes].some(([id, { value }]) => {
    const own = entries.get(id);
    return !!own && !own.defaulted && `${own.value}` !== "" && JSON.stringify(own.value) !== JSON.stringify(value);
  });

/**
 * The later entries move up.
 * @type {(entries: Contents["entries"], repeat: Question, number: number) => Contents["entries"]}
 */
export function withoutEntry(entries, repeat, number) {
  const count = Number((entries.get(repeat.id) ?? initialEntry(repeat)).value);
  const left = new Map(entries).set(repeat.id, { value: `${count - 1}` });
  for (let at = number; at <= count; at++) {
    const next = questionsOfEntry(repeat, at + 1);
    for (const [index, { id }] of questionsOfEntry(repeat, at).entries()) {
      const moved = entries.get(next[index].id);
      // A half-filled picker cannot be filled by script.
      if (moved) left.set(id, { ...moved, unfinished: undefined });
      else left.delete(id);
    }
  }
  return left;
}
