// A form whose answers nobody will take any more.
/** @import { Answers, Form } from "../../format/model.js" */
/** @import { Host, Locale } from "../../form/model.js" */

import { el, fill } from "../../form/dom.js";
import { earlierAnswers } from "../../form/finish/earlier.js";
import { isBlank } from "../../form/state/contents.js";
import { expand } from "../../format/expansion.js";
import { leadWith, showAnswerPage } from "./answer-page.js";
import { byHand } from "./by-hand.js";
import { app } from "./data.js";
import { setTitle } from "./document.js";
import { setPageLanguage } from "./language.js";

/**
 * Replaces the page with one sentence.
 * @type {(locale: Locale, title: string, more?: HTMLElement) => void}
 */
export function showNotice(locale, title, more) {
  const heading = el("h1", { tabindex: -1 }, title);
  setPageLanguage(locale);
  setTitle(title);
  fill(app, el("div", { class: "stack wide" }, heading, more));
  heading.focus();
}

/**
 * Keeps the person's work within reach, and lets them copy it.
 * @param {Form} form
 * @param {Pick<Host, "storage" | "carried">} work
 * @param {string} key of the sentence that says why nothing can be sent
 * @param {Answers} [earlier] what had arrived before they changed it
 */
export function showClosedForm(form, work, key, earlier) {
  const { locale } = showAnswerPage(form, ({ t }) => ({ ...work, action: t("prepare"), outlet: { byHand } }));
  const about = earlier ? earlierAnswers(locale, expand(form), earlier) : [];
  leadWith(el("p", {}, locale.t(key)), ...about, el("p", {}, locale.t("stillHere")));
}

/**
 * Closes a form that is on the screen, and says why.
 * @type {(page: ReturnType<typeof showAnswerPage>, form: Form, storage: Host["storage"], key: string) => void}
 */
export function closeForm(page, form, storage, key) {
  const carried = page.contents();
  page.unmount();
  if (isBlank(carried)) showNotice(page.locale, page.locale.t(key));
  else showClosedForm(form, { storage, carried }, key);
}
