/** @import { Form } from "../../format/model.js" */
/** @import { Languages, Locale } from "../../form/model.js" */
import { directionOfForm, directionOfLanguage } from "../../form/i18n/direction.js";

/** @param {string} tag */
function fileFor(tag) {
  const [language] = tag.toLowerCase().split("-");
  if (language !== "zh") return language;
  return /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

/**
 * The form's language, else the browser's, else English. A server's language stands in for a form that names none.
 * @param {string[]} spoken those that there are messages for
 * @param {Form} [form]
 * @param {string} [ofServer]
 * @param {readonly string[]} [ofPerson]
 * @returns {Languages}
 */
export function chooseLanguages(spoken, form, ofServer, ofPerson = navigator.languages) {
  const given = form?.lang ?? ofServer ?? [];
  const wanted = [given, ofPerson, ofServer ?? []].flat();
  const tag = wanted.map(fileFor).find((file) => spoken.includes(file)) ?? "en";
  return {
    tag,
    authored: form?.lang,
    direction: form ? directionOfForm(form) : directionOfLanguage(tag),
    numbers: [given, ofPerson.slice(0, 1)].flat(),
  };
}

/** @param {Pick<Locale, "tag" | "direction">} locale */
export function setPageLanguage({ tag, direction }) {
  Object.assign(document.documentElement, { lang: tag, dir: direction });
}
