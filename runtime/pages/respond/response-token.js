import { draftKey } from "../shared/drafts.js";
import { remembered } from "../shared/remembered.js";
import { newSecret } from "../shared/secret.js";

/**
 * What makes a second try, after a lost reply, replace the first. The next person at this browser must not inherit it.
 * @param {string} formId
 */
export function createResponseToken(formId) {
  // It holds a name, so it lies where clearing all drafts removes it.
  const pending = remembered(draftKey(`${formId}:sending`));
  /** @type {string | undefined} */
  let token;
  return {
    /** @param {string} name */
    forSending(name) {
      const earlier = pending.read();
      token ??= earlier?.name === name ? earlier.token : newSecret();
      pending.write({ token, name });
      return token;
    },
    /** From here on only the name tells whether it is the same person. */
    release() {
      token = undefined;
    },
    spend: () => pending.write(undefined),
  };
}
