/** @import { Answers } from "../../format/model.js" */
/** @import { Failure } from "../../form/model.js" */

/**
 * Hands the answers to the page, and waits for whatever its listeners do with them.
 * @type {(element: HTMLElement, answers: Answers) => Promise<Failure | undefined>}
 */
export async function emit(element, answers) {
  /** @type {Promise<unknown>[]} */
  const deliveries = [];
  const event = new CustomEvent("answers", { detail: structuredClone(answers), bubbles: true, composed: true });
  element.dispatchEvent(Object.assign(event, { waitUntil: deliveries.push.bind(deliveries) }));
  try {
    await Promise.all(deliveries);
    return undefined;
  } catch {
    return { reason: "", canRetry: true, isUncertain: true };
  }
}
