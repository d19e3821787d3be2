// The relay's calls for one ask. None throws, and each can be repeated safely.
/** @import { Locale } from "../../form/model.js" */
/** @import { Outcome } from "../shared/request.js" */
/** @import { Bytes } from "./bytes.js" */
import { request } from "../shared/request.js";

/** The relay holds a request for at most this many seconds. */
const LONGEST_WAIT = 25;
/** Enough for a part at 100 kbit/s. */
const PATIENCE_MS = 90_000;

/**
 * @typedef {object} AskState
 * @property {"open" | "answered" | "received" | "withdrawn"} status
 * @property {number} revision
 * @property {number} formParts
 * @property {string[]} rejected the responses that the agent could not accept
 * @property {string} [response] the one that came first
 * @property {string} [receipt] what the agent found in that response
 * @property {string} [sequel] the hidden secret of a form that asks the person again
 * @property {boolean} [answeredElsewhere] why the agent withdrew it
 */

/**
 * The key of the sentence that says why an ask takes no answers.
 * @param {AskState} [state] none if the ask is gone
 */
export function whyClosed(state) {
  if (!state) return "rejected_no_form";
  return state.status === "withdrawn" && !state.answeredElsewhere ? "rejected_undelivered" : "rejected_answered";
}

/**
 * @param {Locale} locale words the failures
 * @param {string} id
 */
export function callsFor(locale, id) {
  const path = `/relay/1/asks/${id}`;
  return {
    /**
     * With `after`, the relay waits a while for the ask to leave that revision.
     * @type {(after?: number) => Promise<Outcome<AskState>>}
     */
    look: (after) => request(locale, after ? `${path}?after=${after}&wait=${LONGEST_WAIT}` : path, { method: "GET" }),

    /** @type {(count: number) => Promise<Outcome<Bytes[]>>} */
    async formParts(count) {
      const parts = [];
      while (parts.length < count) {
        const got = await request(locale, `${path}/form/${parts.length}`, { method: "GET", patienceMs: PATIENCE_MS });
        if (got.failure) return got;
        parts.push(got.reply);
      }
      return { reply: parts };
    },

    /** @type {(response: string, index: number, body: Bytes, onProgress: (share: number) => void) => Promise<Outcome<AskState>>} */
    putPart: (response, index, body, onProgress) =>
      request(locale, `${path}/responses/${response}/${index}`, {
        method: "PUT",
        body,
        onProgress,
        patienceMs: PATIENCE_MS,
      }),

    /** @type {(response: string, parts: number) => Promise<Outcome<AskState>>} */
    commit: (response, parts) => request(locale, `${path}/responses/${response}`, { body: { parts } }),
  };
}

/** @typedef {ReturnType<typeof callsFor>} Calls */
