/** @import { Answers } from "../../format/model.js" */
/** @import { Failure, Locale } from "../../form/model.js" */

/**
 * Gives one promise for each delivery that the page's listeners have begun, or have failed at.
 * @type {(element: HTMLElement, answers: Answers) => unknown[]}
 */
function dispatch(element, answers) {
  /** @type {unknown[]} */
  const deliveries = [];
  const event = new CustomEvent("answers", { detail: structuredClone(answers), bubbles: true, composed: true });

  /** @param {unknown} delivery */
  function waitUntil(delivery) {
    if (event.eventPhase === Event.NONE) throw Error("Call waitUntil before any await: the form has stopped waiting.");
    if (typeof delivery === "function") throw TypeError("Give waitUntil a promise, not a function that makes one.");
    deliveries.push(delivery);
  }

  // What a listener throws does not reach the dispatcher, but the window hears of it at once.
  const noteFailure = () => deliveries.push(Promise.reject());
  addEventListener("error", noteFailure);
  element.dispatchEvent(Object.assign(event, { waitUntil }));
  removeEventListener("error", noteFailure);
  return deliveries;
}

/**
 * Hands the answers to the page. They count as arrived only when a listener has said so through `waitUntil`: without
 * that there may be no listener, or an `async` one that fails unseen.
 * @type {(element: HTMLElement, answers: Answers, locale: Locale) => Promise<Failure | undefined>}
 */
export async function emit(element, answers, { t }) {
  // The form first shows that it is sending, or that would undo what a listener does with the focus.
  await Promise.resolve();
  try {
    const deliveries = await Promise.all(dispatch(element, answers));
    return deliveries.length ? undefined : { reason: t("unconfirmed"), canRetry: false, isUnconfirmed: true };
  } catch {
    return { reason: "", canRetry: true, isUncertain: true };
  }
}
