/** @import { Standing } from "../format/model.js" */
/** @import { Locale } from "./model.js" */
/** @import { Store } from "./store.js" */
import { isAnswered, rulesOf, startsSection } from "../format/types/index.js";
import { button, el, setText } from "./dom.js";

const LONG_FORM = 7;

/**
 * Once a repeat has enough entries, their questions count in its place.
 * @param {Standing} standing
 */
const isAsked = ({ question, entry, fault, shown, skipped }) =>
  shown &&
  !skipped &&
  !startsSection(question) &&
  !(rulesOf(question).countsEntries && !fault && isAnswered(question, entry));

/** @param {Standing} standing */
const isDone = ({ question, entry, fault }) =>
  !fault && !entry.defaulted && (!!entry.accepted || isAnswered(question, entry));

/**
 * @param {Store} store
 * @param {Locale} locale
 * @param {{ goToNext(isWanted: (standing: Standing) => boolean): void, goToEnd(): void }} ways
 */
export function createProgress(store, { t }, { goToNext, goToEnd }) {
  if (store.form.questions.length < LONG_FORM) return undefined;
  const text = el("span");
  const bar = el("progress", { "aria-hidden": true });
  store.follow(({ standings }) => {
    const asked = standings.filter(isAsked);
    const answered = asked.filter(isDone).length;
    setText(text, t("progress", { answered, count: asked.length }));
    const share = answered / (asked.length || 1);
    if (bar.position !== share) bar.value = share;
  });
  const next = button(
    t("next"),
    () => goToNext((standing) => isAsked(standing) && !isDone(standing)),
    "btn quiet strong",
  );
  next.title = t("nextOpen");
  return el("div", { class: "progress hint" }, text, next, button(t("finish"), goToEnd, "btn quiet strong"), bar);
}
