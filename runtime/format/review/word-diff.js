// Compares two texts word by word, in bounded time.

/** @typedef {{ kind: "same" | "removed" | "added", text: string }} Run */

// A word, a number with its separators, a run of space, or any one sign. In scripts without spaces, each character is a word.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const WORD = String.raw`(?:\d[.,:](?=\d)|(?!${UNSPACED})[\p{L}\p{N}\p{M}_]){1,100}`;
const SIGN = String.raw`\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.){0,20}`;
const TOKEN = new RegExp(String.raw`${WORD}|\s+|${SIGN}`, "gsu");

/** The search gives up after this many steps beyond one pass over the text. All between the first and the last difference then counts as replaced. */
const MOST_STEPS = 500_000;
const MOST_STEPS_PER_WORD = 200;

/**
 * Myers' search for the fewest removals and additions. After `count` of them, the furthest place in `before` on each
 * diagonal is `rounds[count][(diagonal + count) / 2]`.
 * @type {(before: string[], after: string[]) => Run[] | undefined}
 */
function shortestEdit(before, after) {
  let stepsLeft = before.length + Math.min(MOST_STEPS, MOST_STEPS_PER_WORD * (1 + before.length + after.length));
  /** @type {number[][]} */
  const rounds = [];
  /** @type {(previous: number[], slot: number) => boolean} */
  const isAddition = (previous, slot) => (previous[slot - 1] ?? -1) < (previous[slot] ?? -1);
  /** @type {(previous: number[], slot: number) => number} */
  const startOf = (previous, slot) => (isAddition(previous, slot) ? previous[slot] : (previous[slot - 1] ?? -1) + 1);

  /** @param {number} lastSlot */
  function traceBack(lastSlot) {
    /** @type {Run[]} */
    const runs = [];
    for (let count = rounds.length - 1, slot = lastSlot; count >= 0; count--) {
      const previous = rounds[count - 1] ?? [];
      const start = startOf(previous, slot);
      runs.push({ kind: "same", text: before.slice(start, rounds[count][slot]).join("") });
      if (!count) break;
      if (isAddition(previous, slot)) runs.push({ kind: "added", text: after[start - (2 * slot - count) - 1] });
      else {
        runs.push({ kind: "removed", text: before[start - 1] });
        slot--;
      }
    }
    return runs.reverse();
  }

  for (let count = 0; stepsLeft > 0; count++) {
    const previous = rounds[count - 1] ?? [];
    rounds.push([]);
    for (let slot = 0; slot <= count && stepsLeft-- > 0; slot++) {
      const diagonal = 2 * slot - count;
      let at = startOf(previous, slot);
      for (; at < before.length && before[at] === after[at - diagonal]; at++) stepsLeft--;
      rounds[count].push(at);
      if (at === before.length && at - diagonal === after.length) return traceBack(slot);
    }
  }
  return undefined;
}

/**
 * Joins neighbouring changes into one removal and one addition, also across a space, so that a phrase reads as one.
 * @param {Run[]} runs
 */
function asPhrases(runs) {
  /** @type {Run[]} */
  const phrases = [];
  let [removed, added] = ["", ""];
  const filled = runs.filter(({ text }) => text);
  function endPhrase() {
    const end = removed.endsWith(" ") && added.endsWith(" ") ? -1 : undefined;
    phrases.push({ kind: "removed", text: removed.slice(0, end) }, { kind: "added", text: added.slice(0, end) });
    if (end) phrases.push({ kind: "same", text: " " });
    [removed, added] = ["", ""];
  }
  for (const [index, { kind, text }] of filled.entries()) {
    const joinsChanges = text === " " && (removed || added) && (filled[index + 1]?.kind ?? "same") !== "same";
    if (kind === "same" && !joinsChanges) {
      endPhrase();
      phrases.push({ kind, text });
      continue;
    }
    if (kind !== "added") removed += text;
    if (kind !== "removed") added += text;
  }
  endPhrase();
  return phrases.filter(({ text }) => text);
}

/**
 * The runs without the added ones spell `was`, and without the removed ones `now`.
 * @type {(was: string, now: string) => Run[]}
 */
export function wordDiff(was, now) {
  /** @type {string[][]} */
  const [before, after] = [was, now].map((text) => text.match(TOKEN) ?? []);
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return asPhrases([
    { kind: "same", text: before.slice(0, head).join("") },
    ...(shortestEdit(before.slice(head), after.slice(head)) ?? [
      { kind: "removed", text: before.slice(head, before.length - tail).join("") },
      { kind: "added", text: after.slice(head, after.length - tail).join("") },
      { kind: "same", text: before.slice(before.length - tail).join("") },
    ]),
  ]);
}
