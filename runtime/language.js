/** @type {Record<string, string>} */
let messages = {};

/** `ui` is the language of buttons and messages, `content` that of the questions and typed numbers. */
export const lang = { ui: "en", content: "en" };

/**
 * Picks the form's language, else the browser's, else English.
 * @param {Record<string, Record<string, string>>} languages
 * @param {...(string | undefined)} preferred
 */
export function useLanguage(languages, ...preferred) {
  const wanted = [...preferred, ...navigator.languages].flatMap((tag) => tag ?? []);
  lang.ui = wanted.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => Object.hasOwn(languages, code)) ?? "en";
  lang.content = wanted[0] ?? "en";
  messages = languages[lang.ui];
  document.documentElement.lang = lang.ui;
}

/**
 * A whole sentence, with `{0}`, `{1}` filled in.
 * @param {string} key
 * @param {...unknown} values
 */
export const t = (key, ...values) => messages[key].replace(/\{(\d)\}/g, (_, index) => `${values[index]}`);
