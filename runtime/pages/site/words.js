// English arrives with the parts. Each other language follows them in blocks of JSON, in the same order.
/** @import { Form } from "../../format/model.js" */
/** @import { Locale, Messages } from "../../form/model.js" */
import { tags } from "languages";
import { createLocale } from "../../form/i18n/locale.js";
import { chooseLanguages } from "../shared/language.js";
import { arrivedParts, english, fromPart, NotArrived, until } from "./arrival.js";

/**
 * The sentences of one language that have arrived.
 * @param {string} tag
 * @returns {Messages[string][]}
 */
function translations(tag) {
  // A block is whole once the parser has got past its end.
  const blocks = [...document.querySelectorAll(`script[lang=${tag}]`)].filter((block) => block.nextSibling);
  return blocks.flatMap((block) => JSON.parse(`${block.textContent}`));
}

/**
 * A locale that gains its sentences as they arrive. `arrival` waits for a part and its sentences in this language,
 * and runs the part.
 * @param {Form} [form]
 * @param {string[]} [spoken] the languages to choose from
 * @returns {{ locale: Locale, hasArrived(part: number): boolean, arrival(part: number): Promise<void> }}
 */
export function languageFor(form, spoken = tags) {
  const languages = chooseLanguages(spoken, form);
  const isEnglish = languages.tag === "en";
  const messages = isEnglish ? english : {};

  /** @param {number} part */
  function hasArrived(part) {
    if (!arrivedParts[part]) return false;
    if (isEnglish) return true;
    const keys = Object.keys(english);
    const translated = translations(languages.tag);
    for (const [index, message] of translated.entries()) messages[keys[index]] = message;
    return translated.length >= arrivedParts[part].sentenceCount;
  }
  /** @param {number} part */
  async function arrival(part) {
    await until(() => hasArrived(part));
    fromPart(part);
  }
  // A part that no form is known to need may have arrived ahead of its sentences.
  const guarded = new Proxy(messages, {
    get(_, /** @type {string} */ key) {
      if (key in english && !(key in messages)) throw new NotArrived(arrivedParts.length - 1);
      return messages[key];
    },
  });
  return { locale: createLocale(languages, guarded), hasArrived, arrival };
}
