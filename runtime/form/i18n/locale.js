/** @import { Languages, Locale, Messages } from "../model.js" */
import { bidiIsolated, directionOfLanguage, isolated } from "./direction.js";

/**
 * @param {Languages} languages
 * @param {Messages} messages
 * @returns {Locale}
 */
export function createLocale(languages, messages) {
  const own = directionOfLanguage(languages.tag);
  /** @type {Intl.PluralRules | undefined} */
  let plurals;
  /** @type {(message: Messages[string], count: unknown) => string} */
  function formFor(message, count) {
    if (typeof message === "string") return message;
    plurals ??= new Intl.PluralRules(languages.tag);
    return message[plurals.select(Number(count))] ?? message.other;
  }
  return {
    ...languages,
    has: (key) => Object.hasOwn(messages, key),
    t(key, values = {}) {
      const template = formFor(messages[key], values.count ?? values.limit);
      const text = template.replace(/\{(\w+)\}/g, (_, name) => bidiIsolated(`${values[name]}`, own));
      // Words alone need no help on a page that runs the other way; a full stop or a number at an end does.
      return own !== languages.direction && /^\P{L}|\P{L}$/u.test(text) ? isolated(text, own) : text;
    },
  };
}

/**
 * @param {Locale} locale
 * @param {number | string} moment
 */
export const readableMoment = ({ tag }, moment) =>
  new Date(moment).toLocaleString(tag, { dateStyle: "medium", timeStyle: "short" });
