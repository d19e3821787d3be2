/** @import { Host, Locale } from "../../form/model.js" */
import { mountForm } from "../../form/mount.js";
import { announce, setTitle } from "../browser/document.js";
import { app, data, localeFor } from "./shell.js";

/**
 * Shows the form that the server put into the page, in the form's language.
 * @param {(locale: Locale) => Partial<Host>} hostFor
 */
export function showAnswerPage(hostFor) {
  const locale = localeFor(data.form.lang);
  document.documentElement.lang = locale.tag;
  mountForm(app, data.form, { locale, idPrefix: "", announce, setTitle, ...hostFor(locale) });
}
