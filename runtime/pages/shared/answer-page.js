/** @import { Form } from "../../format/model.js" */
/** @import { Host, Locale } from "../../form/model.js" */
import { bringUp, el } from "../../form/dom.js";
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
  const pictureAt = (/** @type {string} */ source) => data.pictures?.[source];
  return {
    locale,
    ...mountForm(app, form, { locale, idPrefix: "", announce, setTitle, pictureAt, ...hostFor(locale) }),
  };
}

/**
 * Puts a notice above the form, and leads the person there. It goes with the form when the answers have been sent.
 * @param {...(Node | string)} content
 */
export function leadWith(...content) {
  const notice = el("div", { class: "alert stack", role: "alert", tabindex: -1 }, ...content);
  app.firstElementChild?.prepend(notice);
  bringUp(notice);
}
