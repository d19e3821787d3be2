// Seals answers and hands them to the relay.
/** @import { Answers } from "../../format/model.js" */
/** @import { Failure, Locale } from "../../form/model.js" */
/** @import { Outcome } from "../shared/request.js" */
/** @import { Bytes } from "./bytes.js" */
/** @import { AskState, Calls } from "./calls.js" */
/** @import { Cipher, FormContent } from "./cipher.js" */
/** @import { Attempt, Journal } from "./journal.js" */
import { newSecret } from "../shared/secret.js";

/** @typedef {{ id: string, json: string, parts: Bytes[], uploaded: number }} Upload */

/**
 * @param {{ cipher: Cipher, journal: Journal, calls: Calls }} ask
 * @param {FormContent} form
 * @param {Locale} locale
 * @returns {(answers: Answers, records: Attempt["records"]) => Promise<{ state?: AskState, failure?: Failure }>}
 */
export function createSender({ cipher, journal, calls }, form, { t }) {
  /** @type {Upload | undefined} a retry sends these very bytes, and goes on where it stopped */
  let upload;

  /** @type {(answers: Answers, records: Attempt["records"]) => Promise<Upload>} */
  async function seal(answers, records) {
    const [id, receipt, pad] = [newSecret(), newSecret(), newSecret()];
    const attempt = { id, receipt, pad, madeAt: Date.now(), answers, records };
    journal.update({ form, attempts: [...journal.read().attempts, attempt] });
    return {
      id,
      json: JSON.stringify(answers),
      parts: await cipher.seal(form, id, { receipt, pad, answers }),
      uploaded: 0,
    };
  }

  /** @type {(current: Upload) => Promise<Outcome<AskState>>} */
  async function transfer(current) {
    for (; current.uploaded < current.parts.length; current.uploaded++) {
      const put = await calls.putPart(current.id, current.uploaded, current.parts[current.uploaded]);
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

  return async (answers, records) => {
    const current = upload?.json === JSON.stringify(answers) ? upload : await seal(answers, records);
    upload = current;
    let outcome = await transfer(current);
    if (outcome.rejection?.error === "missing_parts") {
      current.uploaded = 0;
      outcome = await transfer(current);
    }
    const { reply: state, failure, rejection } = outcome;
    if (!failure) return { state };
    if (rejection?.error === "answered") return findWinner(current.json, failure);
    if (!["rejected", "missing_parts"].includes(`${rejection?.error}`)) return { failure };
    upload = undefined;
    return { failure: { reason: t(rejection?.error === "rejected" ? "reopened" : "unreachable"), canRetry: true } };
  };
}
