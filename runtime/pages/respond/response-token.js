import { draftKey } from "../shared/drafts.js";
import { remembered } from "../shared/remembered.js";
import { newSecret } from "../shared/secret.js";

/**
 * As the server compares names: without regard to case and spacing.
 * @param {string} name
 */
const comparable = (name) => name.toLowerCase().split(/\s+/).join(" ");

/**
 * Makes sending idempotent: after a lost reply, a second try with the same token replaces the first. A token belongs to
 * the name that it was sent with, so the next person at this browser cannot replace someone else's response.
 * @param {string} formId
 */
export function createResponseToken(formId) {
  // It holds a name, so it has a draft's key, and clearing all drafts removes it.
  const stored = remembered(draftKey(`${formId}:sending`));
  /**
   * This page's tries, which storage may have refused or another tab replaced.
   * @type {{ token: string, name: string }[]}
   */
  let tries = [];
  return {
    /** @param {string} name */
    forSending(name) {
      const earlier = [...tries, stored.read()].find((one) => one && comparable(one.name) === comparable(name));
      const own = { token: earlier?.token ?? newSecret(), name };
      tries.push(own);
      stored.write(own);
      return own.token;
    },
    /** When the draft is cleared. The stored try stays, since the same person may start over. */
    forgetOnPage() {
      tries = [];
    },
    /** When the response has arrived, or the person at this browser has changed. */
    forget() {
      tries = [];
      stored.write(undefined);
    },
  };
}
