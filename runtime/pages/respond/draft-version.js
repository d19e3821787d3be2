// The version of the form in which the draft was written. After a reload, it shows what an edit has taken from the draft.
/** @import { Form } from "../../format/model.js" */
import { draftKey } from "../shared/drafts.js";
import { remembered } from "../shared/remembered.js";

/** @typedef {{ form: Form, revision: number }} Version */

/** @param {Version} shown */
export function draftVersion({ form, revision }) {
  const key = draftKey(`${form.id}:version`);
  const stored = remembered(key);
  const text = JSON.stringify({ form, revision });
  return {
    /** @returns {Version | undefined} */
    readIfOlder() {
      const version = stored.read();
      return version?.revision < revision ? version : undefined;
    },
    /**
     * Stores the draft, and this version beside it. Where storage is too full for both, the draft goes first.
     * @param {() => void} writeDraft may throw
     */
    storeWith(writeDraft) {
      try {
        writeDraft();
      } catch {
        stored.write(undefined);
        return writeDraft();
      }
      if (localStorage.getItem(key) !== text && !stored.write({ form, revision })) stored.write(undefined);
    },
    remove: () => stored.write(undefined),
  };
}
