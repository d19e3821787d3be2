/** @import { Form } from "../format/model.js" */
/** @import { Locale } from "./model.js" */
/** @import { Store } from "./store.js" */
import { isAnswered, startsSection } from "../format/types/index.js";
import { el, setText } from "./dom.js";

const LONG_FORM = 7;

/** @type {(form: Form, store: Store, locale: Locale) => HTMLElement | undefined} */
export function createProgress({ questions }, store, { t }) {
  if (questions.length < LONG_FORM) return undefined;
  const text = el("span");
  const bar = el("progress", { "aria-hidden": true });
  store.follow(({ standings }) => {
    const asked = standings.filter(({ question, shown }) => shown && !startsSection(question));
    const answered = asked.filter(({ question, entry, fault }) => !fault && isAnswered(question, entry));
    setText(text, t("progress", { answered: answered.length, count: asked.length }));
    const share = answered.length / (asked.length || 1);
    if (bar.position !== share) bar.value = share;
  });
  return el("div", { class: "progress hint" }, bar, text);
}
