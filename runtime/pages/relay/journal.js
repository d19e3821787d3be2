// What this browser keeps of one ask beside its draft: the form, which the relay gives out only while it is open, and
// each try at sending, whose reply may have been lost.
/** @import { AskState } from "./calls.js" */
/** @import { Answers } from "../../format/model.js" */
/** @import { FormContent } from "./cipher.js" */
import { draftKey } from "../shared/drafts.js";
import { remembered, rememberedUnder } from "../shared/remembered.js";

/** Under this prefix, "Clear all drafts" removes journals too. */
const PREFIX = draftKey("relay:");
/** An ask stays open for seven days, and its answers wait for seven more. */
const LIFETIME_MS = 14 * 24 * 60 * 60 * 1000;

/**
 * @typedef {object} Attempt
 * @property {string} id of the response
 * @property {string} receipt sealed with the answers. An agent that returns it has opened them.
 * @property {string} [pad] sealed with them too. It hides the link of a further form from the relay.
 * @property {number} madeAt
 * @property {Answers} [answers] dropped once the agent has them, like `records`
 * @property {[string, unknown][]} [records] those of the draft, which come back if the agent rejects the answers
 */

/** @typedef {{ form?: FormContent, attempts: Attempt[] }} Entries */

export function removeOldJournals() {
  for (const [id, journal] of rememberedUnder(PREFIX)) {
    if (Date.now() - journal?.savedAt > LIFETIME_MS) remembered(PREFIX + id).write(undefined);
  }
}

/** @param {string} id of the ask */
export function openJournal(id) {
  const place = remembered(PREFIX + id);
  /** @type {Entries | undefined} what storage would not take */
  let unsaved;

  /** @returns {Entries} */
  function read() {
    const { form, attempts } = unsaved ?? place.read() ?? {};
    return { form, attempts: Array.isArray(attempts) ? attempts : [] };
  }

  /** @param {Partial<Entries>} change */
  function update(change) {
    const entries = { ...read(), ...change };
    // They would leave no room for the draft.
    entries.form &&= { ...entries.form, pictures: undefined };
    const isEmpty = !entries.form && !entries.attempts.length;
    unsaved = place.write(isEmpty ? undefined : { ...entries, savedAt: Date.now() }) ? undefined : entries;
  }

  /**
   * The attempt that the relay has stored as the ask's response, if this browser made it.
   * @param {AskState} [state]
   */
  const winningAttempt = (state) => read().attempts.find(({ id }) => id === state?.response);

  return { read, update, winningAttempt };
}

/** @typedef {ReturnType<typeof openJournal>} Journal */
