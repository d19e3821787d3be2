// What keyboards and copying add to a number or an address.

// Between the letters of scripts such as Persian, a joiner is part of the spelling.
const INVISIBLE = /([^\p{ASCII}\P{L}]\p{M}*(?:\u200c|\u200d)+)|\p{Cf}|[\ufe00-\ufe0f]/gu;

/**
 * The text without direction marks and other invisible characters, and without the white space around it.
 * @param {string} typed
 */
export const withoutInvisibles = (typed) => typed.replace(INVISIBLE, "$1").trim();

/**
 * Unicode lays out each script's digits as a run from zero to nine.
 * @param {string} digit
 */
function digitValue(digit) {
  const code = /** @type {number} */ (digit.codePointAt(0));
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return `${before % 10}`;
}

/**
 * The text with ASCII digits and signs in place of other scripts' and keyboards'.
 * @param {string} typed
 */
export const withAsciiDigits = (typed) =>
  withoutInvisibles(typed)
    .replace(/[^\P{Nd}\d]/gu, digitValue)
    .replace(/[\u2010-\u2015−－ーｰ]/g, "-")
    .replace(/＋/g, "+")
    .replace(/[．。｡]/g, ".")
    .replace(/[，、､،]/g, ",");
