/** @import { Locale } from "./model.js" */

/**
 * @param {Pick<Locale, "tag" | "authored" | "numbers">} languages
 * @param {Record<string, string>} messages
 * @returns {Locale}
 */
export const createLocale = (languages, messages) => ({
  ...languages,
  t: (key, values = {}) => messages[key].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`),
  has: (key) => Object.hasOwn(messages, key),
});

/**
 * @param {Locale} locale
 * @param {number | string} moment
 */
export const readableMoment = ({ tag }, moment) =>
  new Date(moment).toLocaleString(tag, { dateStyle: "medium", timeStyle: "short" });
