/** @import { Answers } from "../../format/model.js" */
/** @import { Failure, Locale } from "../../form/model.js" */
import { deepCopy } from "../shared/deep-copy.js";

/**
 * A copy for the page, in which each item of `files` has its `File`.
 * @type {(answers: Answers, blobs: Blob[]) => object}
 */
function detailOf(answers, blobs) {
  const [copy, left] = [deepCopy(answers), [...blobs]];
  for (const answer of copy.answers.filter(({ files }) => files)) {
    const files = answer.files?.map(({ name, type, size }) => ({
      name,
      type,
      size,
      file: new File(left.splice(0, 1), name, { type }),
    }));
    Object.assign(answer, { files });
  }
  return copy;
}

/**
 * Gives one promise for each delivery that the page's listeners have begun, or have failed at.
 * @type {(element: HTMLElement, detail: object) => unknown[]}
 */
function dispatch(element, detail) {
  /** @type {unknown[]} */
  const deliveries = [];
  const event = new CustomEvent("answers", { detail, bubbles: true, composed: true });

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
 * @type {(element: HTMLElement, answers: Answers, blobs: Blob[], locale: Locale) => Promise<Failure | undefined>}
 */
export async function emit(element, answers, blobs, { t }) {
  // The form first shows that it is sending, or that would undo what a listener does with the focus.
  await Promise.resolve();
  try {
    const deliveries = await Promise.all(dispatch(element, detailOf(answers, blobs)));
    return deliveries.length ? undefined : { reason: t("unconfirmed"), canRetry: false, isUnconfirmed: true };
  } catch {
    return { reason: "", canRetry: true, isUncertain: true };
  }
}
