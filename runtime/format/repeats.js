// Which of a repeat's entries count.
/** @import { Question, Standing } from "./model.js" */
import { isAnswered, rulesOf } from "./types/index.js";
import { nameInEntry } from "./types/repeat.js";

/** @param {Standing} standing */
function saysSomething({ question, entry, shown }) {
  const { value, other, note, defaulted, unfinished } = entry;
  const hasOwnValue = !defaulted && isAnswered(question, { value });
  return shown && !!(hasOwnValue || unfinished || other?.trim() || note?.trim());
}

/**
 * Skips the entries that say nothing, numbers the others from 1, and gives each repeat their count as its value.
 * @param {Standing[]} standings
 * @returns {Standing[]}
 */
export function closeUpEntries(standings) {
  /** @type {Map<Question, number[]>} */
  const counted = new Map();
  for (const standing of standings) {
    const { part } = standing.question;
    if (!part?.entry || !saysSomething(standing)) continue;
    const entries = counted.get(part.of) ?? [];
    if (entries.at(-1) !== part.entry) counted.set(part.of, [...entries, part.entry]);
  }
  return standings.map((standing) => {
    const { question, entry } = standing;
    const { countsEntries, check } = rulesOf(question);
    if (countsEntries) {
      const value = `${counted.get(question)?.length ?? 0}`;
      return { ...standing, entry: { ...entry, value }, fault: check(question, value) };
    }
    const { part } = question;
    if (!part?.entry) return standing;
    const number = 1 + (counted.get(part.of)?.indexOf(part.entry) ?? -1);
    if (!number) return { ...standing, fault: undefined, skipped: true };
    return { ...standing, givenAs: nameInEntry(part.of, number, part.written) };
  });
}
