/** @import { Form } from "../../format/model.js" */
/** @import { Host, Locale } from "../../form/model.js" */
import { createLocale } from "../../form/i18n/locale.js";
import { mountForm } from "../../form/mount.js";
import { app, data } from "./data.js";
import { announce, setTitle } from "./document.js";
import { chooseLanguages, setPageLanguage } from "./language.js";

/**
 * Shows a form in one of the languages that came with the page.
 * @param {Form} form
 * @param {(locale: Locale) => Partial<Host>} hostFor
 */
export function showAnswerPage(form, hostFor) {
  const languages = chooseLanguages(Object.keys(data.messages), form, data.lang);
  const locale = createLocale(languages, data.messages[languages.tag]);
  setPageLanguage(locale);
  return { locale, ...mountForm(app, form, { locale, idPrefix: "", announce, setTitle, ...hostFor(locale) }) };
}
