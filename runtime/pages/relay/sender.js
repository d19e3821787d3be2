// Seals answers and hands them to the relay.
/** @import { Answers } from "../../format/model.js" */
/** @import { Failure, Locale, Upload } from "../../form/model.js" */
/** @import { Outcome } from "../shared/request.js" */
/** @import { Bytes } from "./bytes.js" */
/** @import { AskState, Calls } from "./calls.js" */
/** @import { Cipher, FormContent } from "./cipher.js" */
/** @import { Attempt, Journal } from "./journal.js" */
import { newSecret } from "../shared/secret.js";

/** @typedef {{ id: string, json: string, parts: Bytes[], uploaded: number }} Sealed */

/**
 * @param {{ cipher: Cipher, journal: Journal, calls: Calls }} ask
 * @param {FormContent} form
 * @param {Locale} locale
 * @returns {(answers: Answers, records: Attempt["records"], upload: Upload) => Promise<{ state?: AskState, failure?: Failure }>}
 */
export function createSender({ cipher, journal, calls }, form, { t }) {
  /** @type {Sealed | undefined} a retry sends these very bytes, and goes on where it stopped */
  let sealed;

  /** @type {(answers: Answers, records: Attempt["records"], files: Blob[]) => Promise<Sealed>} */
  async function seal(answers, records, files) {
    const [id, receipt, pad] = [newSecret(), newSecret(), newSecret()];
    const attempt = { id, receipt, pad, madeAt: Date.now(), answers, records };
    journal.update({ form, attempts: [...journal.read().attempts, attempt] });
    return {
      id,
      json: JSON.stringify(answers),
      parts: await cipher.seal(form, id, { receipt, pad, answers }, files),
      uploaded: 0,
    };
  }

  /** @type {(current: Sealed, onProgress: Upload["onProgress"]) => Promise<Outcome<AskState>>} */
  async function transfer(current, onProgress) {
    const ofPart = (/** @type {number} */ share) => onProgress((current.uploaded + share) / current.parts.length);
    for (; current.uploaded < current.parts.length; current.uploaded++) {
      ofPart(0);
      const put = await calls.putPart(current.id, current.uploaded, current.parts[current.uploaded], ofPart);
      if (put.failure) return put;
    }
    return calls.commit(current.id, current.parts.length);
  }

  /**
   * Some response came first. It may be one of ours, whose reply was lost.
   * @type {(json: string, tooLate: Failure) => Promise<{ state?: AskState, failure?: Failure }>}
   */
  async function findWinner(json, tooLate) {
    const { reply: state, failure } = await calls.look();
    if (!state) return { failure };
    if (state.status === "open") return { failure: { reason: t("unreachable"), canRetry: true } };
    const earlier = journal.winningAttempt(state)?.answers;
    return JSON.stringify(earlier) === json ? { state } : { failure: { ...tooLate, earlier } };
  }

  return async (answers, records, { blobs, onProgress }) => {
    const current = sealed?.json === JSON.stringify(answers) ? sealed : await seal(answers, records, blobs);
    sealed = current;
    let outcome = await transfer(current, onProgress);
    if (outcome.rejection?.error === "missing_parts") {
      current.uploaded = 0;
      outcome = await transfer(current, onProgress);
    }
    const { reply: state, failure, rejection } = outcome;
    if (!failure) return { state };
    if (rejection?.error === "answered") return findWinner(current.json, failure);
    if (!["rejected", "missing_parts"].includes(`${rejection?.error}`)) return { failure };
    sealed = undefined;
    return { failure: { reason: t(rejection?.error === "rejected" ? "reopened" : "unreachable"), canRetry: true } };
  };
}
