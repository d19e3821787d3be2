// A saved correction makes sense only beside what it corrected: a prefill, a table's entry or a review's text.
/** @import { Edit, Input, Question } from "../../format/model.js" */
import { compact } from "../../format/definition/values.js";
import { hash } from "../../format/digest.js";
import { highestEntry, prefilledEntries } from "../../format/repeats/entries.js";
import { lineStarts } from "../../format/types/review.js";

/** @type {WeakMap<Question, string | undefined>} */
const knownBases = new WeakMap();

/**
 * A hash of what the person corrects in this question, if anything. It is saved with their input as `basis`.
 * A cell stands on its whole entry, and an added entry on the whole table, since its number follows from that.
 * @type {(question: Question) => string | undefined}
 */
export function basisOf(question) {
  const { origin, content, prefill, prefillOther } = question;
  if (origin?.entry && !origin.isInPrefilledEntry) return basisOf(origin.group);
  if (!knownBases.has(question)) {
    const corrected = origin?.entry ? prefilledEntries(origin.group)[origin.entry - 1] : (content ?? prefill);
    const basis = corrected === undefined ? undefined : hash(JSON.stringify([corrected, prefillOther])).join("-");
    knownBases.set(question, basis);
  }
  return knownBases.get(question);
}

/**
 * A repeat's saved count and removals, as far as the repeat allows them.
 * @type {(repeat: Question, saved: any) => Input}
 */
export function entriesFrom(repeat, { value, removed }) {
  const prefilled = prefilledEntries(repeat).map((_, index) => index + 1);
  const gone = Array.isArray(removed) && !repeat.fixed ? prefilled.filter((number) => removed.includes(number)) : [];
  const count = Math.max(prefilled.length, Math.min(value, highestEntry(repeat)));
  return compact({ value: `${count}`, removed: gone.length ? gone : undefined });
}

/**
 * The saved edits that are well formed, quote whole lines of `content`, and keep clear of each other.
 * @type {(content: string, saved: unknown) => Edit[]}
 */
export function editsFrom(content, saved) {
  const starts = lineStarts(content);
  /** @type {Edit[]} */
  const edits = [];
  let changedUntil = -1;
  for (const one of Array.isArray(saved) ? saved : []) {
    const { line, was } = one ?? {};
    if (!Number.isInteger(line) || line <= (edits.at(-1)?.line ?? 0) || typeof was !== "string") continue;
    const start = starts[line - 1];
    const end = start + was.length;
    if (start === undefined || !content.startsWith(was, start) || /[^\r\n]/.test(content.charAt(end))) continue;
    const now = typeof one.now === "string" && one.now !== was && start > changedUntil ? one.now : undefined;
    const comment = typeof one.comment === "string" && one.comment.trim() ? one.comment : undefined;
    if (now !== undefined) changedUntil = end;
    if (now !== undefined || comment) edits.push(compact({ line, was, now, comment }));
  }
  return edits;
}

/**
 * The saved changes that a strike overrules, if they are well formed. The review itself finds their passages.
 * @type {(saved: unknown) => Edit[] | undefined}
 */
export function overruledFrom(saved) {
  const changes = (Array.isArray(saved) ? saved : [])
    .filter((one) => typeof one?.now === "string" && one.now !== one.was)
    .map(({ line, was, now }) => ({ line, was, now }));
  return changes.length ? changes : undefined;
}
