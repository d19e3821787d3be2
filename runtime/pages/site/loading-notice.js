// Tells the person that the rest of the page is still on its way, or that it will not come.
/** @import { Locale } from "../../form/model.js" */
import { button, el, fill } from "../../form/dom.js";
import { createLocale } from "../../form/i18n/locale.js";
import { english } from "./arrival.js";

/** @param {Locale} wanted English stands in for it if the reply ended before its sentences */
export function cutNotice(wanted) {
  const { t, tag } = wanted.has("pageCut") ? wanted : createLocale({ ...wanted, tag: "en" }, english);
  const reload = button(t("reload"), () => location.reload());
  return el("div", { class: "alert danger row", role: "alert", lang: tag }, el("p", {}, t("pageCut")), reload);
}

/**
 * For a form that is shown before its finish has arrived.
 * @param {Locale} locale
 * @param {Promise<void>} arrival
 */
export function createLoadingNotice(locale, arrival) {
  const element = el("div", { class: "loading-notice", role: "status" });
  /** @type {HTMLElement | undefined} */
  let cut;
  const done = new Promise((resolve) => {
    arrival.then(
      () => resolve(element.remove()),
      () => {
        cut = cutNotice(locale);
        fill(element, cut);
      },
    );
  });
  function explainWait() {
    if (cut) cut.querySelector("button")?.focus();
    else fill(element, el("p", { class: "alert" }, locale.t("stillLoading")));
  }
  return { element, done, explainWait };
}
