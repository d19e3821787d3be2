import { tags } from "languages";

/**
 * Picks the form's language, else the server's, else the browser's, else English.
 * @param {string} [authored] the form's
 * @param {string} [fallback] the server's
 */
export function chooseLanguages(authored, fallback) {
  const wanted = [authored, fallback, ...navigator.languages].flatMap((tag) => tag ?? []);
  const tag = wanted.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => tags.includes(code)) ?? "en";
  return { tag, authored, numbers: wanted[0] ?? "en" };
}
