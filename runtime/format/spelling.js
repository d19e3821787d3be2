// Recognises names as people and models spell them. toolkit/form/src/spelling.rs has the same rules.

// No name of ours is nearly this long, so a longer word is none of them, and is compared by its start alone.
const LONGEST_COMPARED = 40;

/** @param {string} name */
const withoutStyle = (name) => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/[-_ ]/g, "");

/**
 * One spelling for `showIf`, `show_if` and `Show-If`.
 * @param {string} name
 */
export const normalised = (name) => (name.length > LONGEST_COMPARED ? name : withoutStyle(name));

/**
 * How many characters must be added, dropped, changed or swapped to make one word of the other.
 * @type {(a: string[], b: string[]) => number}
 */
function editDistance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= a.length; row++) {
    rows[row] = [row];
    for (let column = 1; column <= b.length; column++) {
      const isSwap = row > 1 && column > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      rows[row][column] = Math.min(
        rows[row - 1][column] + 1,
        rows[row][column - 1] + 1,
        rows[row - 1][column - 1] + (a[row - 1] === b[column - 1] ? 0 : 1),
        isSwap ? rows[row - 2][column - 2] + 1 : Infinity,
      );
    }
  }
  return rows[a.length][b.length];
}

/** @param {string} word */
const lettersOf = (word) => [...withoutStyle(word)].slice(0, LONGEST_COMPARED);

/**
 * The first of `names` that is nearest to `word`.
 * @type {(word: string, names: string[]) => string}
 */
export function nearest(word, names) {
  const letters = lettersOf(word);
  const distances = names.map((name) => editDistance(letters, lettersOf(name)));
  return names[distances.indexOf(Math.min(...distances))];
}

/**
 * The name that `word` is probably a typo of: one slip away, or two for a name of seven letters or more.
 * @type {(word: string, names: string[]) => string | undefined}
 */
export function typoOf(word, names) {
  const letters = lettersOf(word);
  const near = names.filter((name) => {
    const slips = name.length < 7 ? 1 : 2;
    return Math.abs(name.length - letters.length) <= slips && editDistance(letters, lettersOf(name)) <= slips;
  });
  return near.length ? nearest(word, near) : undefined;
}
