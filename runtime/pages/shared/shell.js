// What the pages in the server's own language start from.
/** @import { Form } from "../../format/model.js" */
/** @import { Child } from "../../form/dom.js" */
import { messages } from "languages";
import { el, fill } from "../../form/dom.js";
import { createLocale } from "../../form/i18n/locale.js";
import { app, data } from "./data.js";
import { setTitle } from "./document.js";
import { chooseLanguages } from "./language.js";

/** @param {Form} [form] whose language goes before the server's */
export function localeFor(form) {
  const languages = chooseLanguages(Object.keys(messages), form, data.lang);
  return createLocale(languages, messages[languages.tag]);
}

export const locale = localeFor();
export const { t } = locale;

/**
 * Replaces the whole page.
 * @param {string} title
 * @param {...Child} content
 */
export function showPage(title, ...content) {
  const heading = el("h1", { tabindex: -1, dir: "auto" }, title);
  document.documentElement.lang = locale.tag;
  setTitle(title);
  fill(app, el("div", { class: "stack wide" }, heading, ...content));
  heading.focus();
}
