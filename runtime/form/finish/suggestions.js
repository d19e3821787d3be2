// Agreeing to all suggestions at once.
/** @import { Question } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
/** @import { Store } from "../state/store.js" */

import { button, el, setText } from "../dom.js";
import { acceptSuggestions } from "../state/actions.js";
import { openSuggestions } from "../state/edits.js";

const WORTH_A_HINT = 3;

/**
 * The button stands at the end, where the person has had the chance to read them. A hint at the start tells of it.
 * @type {(store: Store, locale: Locale, filledIn: Question[]) => { hint?: HTMLElement, element: HTMLElement }}
 */
export function createSuggestions(store, { t }, filledIn) {
  const accept = button(t("acceptAll"), () => acceptSuggestions(store));
  const status = el("p", { class: "hint", role: "status" });
  store.follow(({ questionStates }) => {
    const count = openSuggestions(questionStates).length;
    // It keeps the focus, which a disabled button would lose.
    accept.setAttribute("aria-disabled", `${!count}`);
    setText(status, t(count ? "suggestionsOpen" : "noSuggestionsOpen", { count }));
  });
  const isWorthAHint = filledIn.filter(({ origin }) => !origin?.entry).length >= WORTH_A_HINT;
  return {
    hint: isWorthAHint ? el("p", { class: "hint notice" }, t("aboutSuggestions")) : undefined,
    element: el("div", { class: "row" }, accept, status),
  };
}
