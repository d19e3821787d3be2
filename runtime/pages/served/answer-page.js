/** @import { Host, Locale } from "../../form/model.js" */
import { createLocale } from "../../form/locale.js";
import { mountForm } from "../../form/mount.js";
import { announce, setTitle } from "../browser/document.js";
import { chooseLanguages, setPageLanguage } from "../browser/language.js";
import { app, data } from "./data.js";

/**
 * Shows the form that the server put into the page, in one of the languages that came with it.
 * @param {(locale: Locale) => Partial<Host>} hostFor
 */
export function showAnswerPage(hostFor) {
  const languages = chooseLanguages(Object.keys(data.messages), data.form, data.lang);
  const locale = createLocale(languages, data.messages[languages.tag]);
  setPageLanguage(locale);
  mountForm(app, data.form, { locale, idPrefix: "", announce, setTitle, ...hostFor(locale) });
}
