// Reads and writes the drafts under one name in storage, and tells this form's own draft from those of other versions.
/** @import { Form } from "../../format/model.js" */
/** @import { DraftStorage } from "../model.js" */
/** @import { StoredDraft } from "./stored.js" */
import { digestOf } from "../../format/digest.js";
import { formFingerprint } from "./fingerprints.js";
import { parseDrafts, serializeDrafts } from "./stored.js";

/** Beyond this many drafts under one name, the oldest go. */
const MOST_DRAFTS = 8;

/**
 * Storage may be missing, blocked or full, and the form must work all the same.
 * @param {() => void} action
 */
export function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Form} form
 * @param {DraftStorage} storage
 */
export function openVersions(form, storage) {
  /** @type {string | undefined} */
  let knownDigest;
  // Worked out when it is first needed, so that a long form without a draft paints before that.
  const digest = () => (knownDigest ??= digestOf(form));

  /** @param {StoredDraft} draft */
  const isForThisForm = (draft) =>
    draft.digest
      ? draft.digest === digest() && draft.request === storage.request
      : draft.form === formFingerprint(form);

  /** @returns {{ own?: StoredDraft, others: StoredDraft[], isReachable: boolean, isReadable: boolean }} */
  function read() {
    /** @type {string | null} */
    let text = null;
    /** @type {StoredDraft[]} */
    let drafts = [];
    const isReachable = succeeds(() => (text = storage.read()));
    const isReadable = succeeds(() => (drafts = text === null ? [] : parseDrafts(text)));
    // Where answers carry over from version to version, all versions share one draft.
    const own = storage.carryOver ? drafts[0] : drafts.find(isForThisForm);
    return { own, others: drafts.filter((draft) => draft !== own), isReachable, isReadable };
  }

  /**
   * Whether it worked.
   * @param {StoredDraft[]} drafts newest first
   */
  const write = (drafts) =>
    succeeds(() => (drafts.length ? storage.write(serializeDrafts(drafts.slice(0, MOST_DRAFTS))) : storage.remove()));

  return {
    digest,
    isForThisForm,
    read,
    write,
    /**
     * Changes the drafts of the other versions, and leaves this form's own as it is.
     * @param {(others: StoredDraft[]) => StoredDraft[]} change
     */
    changeOthers(change) {
      const { own, others } = read();
      write([own ?? [], change(others)].flat());
    },
  };
}

/** @typedef {ReturnType<typeof openVersions>} Versions */
