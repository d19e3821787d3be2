// What every served page starts from.
/** @import { Child } from "../../form/dom.js" */
import { messages } from "languages";
import { el, fill } from "../../form/dom.js";
import { createLocale } from "../../form/locale.js";
import { byId, setTitle } from "../browser/document.js";
import { chooseLanguages } from "../browser/language.js";

export const app = byId("app");

/** What the server put into the page. */
export const data = JSON.parse(byId("data").textContent ?? "");

/** @param {string} [authored] a form's language, which goes before the server's */
export function localeFor(authored) {
  const languages = chooseLanguages(authored, data.lang);
  return createLocale(languages, messages[languages.tag]);
}

/** The server's language, for all but the pages on which a form is answered. */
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
