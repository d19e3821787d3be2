/**
 * Undoes percent escapes, keeping a `%` that starts none. Undefined if the bytes are not UTF-8.
 * @param {string} text
 */
export function unescapeText(text) {
  try {
    return text.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  } catch {
    return undefined;
  }
}

/**
 * Undoes the escapes of ASCII characters alone, which cannot fail.
 * @param {string} text
 */
export const unescapeAscii = (text) => text.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
