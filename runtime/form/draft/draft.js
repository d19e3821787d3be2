// Keeps one form's contents and its stored draft in step, record by record, so that tabs do not overwrite each other.
/** @import { Form } from "../../format/model.js" */
/** @import { Contents, DraftStorage, Offer, RestoreResult } from "../model.js" */
/** @import { Records, StoredDraft } from "./stored.js" */
import { BLANK, isBlank } from "../state/contents.js";
import { draftLayout, recordKeyOf } from "./layout.js";
import { findOffer } from "./offer.js";
import { fromVersion1 } from "./restore.js";
import { openVersions, succeeds } from "./versions.js";

/** @type {(a: Records, b: Records) => string[]} */
const keysThatDiffer = (a, b) =>
  [...new Set([...a.keys(), ...b.keys()])].filter((key) => JSON.stringify(a.get(key)) !== JSON.stringify(b.get(key)));

/** @param {Records} records */
function keysBySize(records) {
  const sizes = [...records].map(([key, record]) => ({ key, size: JSON.stringify(record).length }));
  return sizes.sort((a, b) => b.size - a.size).map(({ key }) => key);
}

/**
 * @param {Form} form
 * @param {DraftStorage} storage
 */
export function openDraft(form, storage) {
  const layout = draftLayout(form, storage.carryOver);
  const versions = openVersions(form, storage);
  const openedAt = Date.now();
  /**
   * The records on which this tab and storage last agreed.
   * @type {Records}
   */
  let agreed = new Map();
  let isSaved = true;

  function read() {
    const found = versions.read();
    if (!found.isReachable) isSaved = false;
    return found;
  }

  /**
   * The records of this form's own draft that may return.
   * @type {(draft: StoredDraft) => Records}
   */
  function recordsToRestore(draft) {
    if (storage.carryOver) {
      // A refusal was meant for the version that the person saw.
      const isCurrent = versions.isForThisForm(draft);
      return new Map([...draft.records].filter(([key]) => isCurrent || key !== "refusal"));
    }
    if (draft.digest) return draft.records;
    return layout.recordsOf(draftLayout(form, fromVersion1(form)).contentsOf(draft.records));
  }

  /** @type {(draft: StoredDraft, restored: Contents) => RestoreResult | undefined} */
  function resultOf(draft, restored) {
    const { savedAt, incomplete, records } = draft;
    const isWithheld = keysThatDiffer(layout.recordsOf(layout.contentsOf(records)), layout.recordsOf(restored)).length;
    if (incomplete || (isWithheld && !storage.carryOver)) return { name: "incomplete", savedAt };
    if (isBlank(restored)) return undefined;
    return { name: versions.isForThisForm(draft) ? "restored" : "changed", savedAt };
  }

  /**
   * Whether all of it was saved. Where storage is full, this leaves out the largest records until the rest fits,
   * because an older value must not stand in for them.
   * @param {Records} records loses what is left out
   * @param {StoredDraft[]} others
   */
  function write(records, others) {
    const draft = { digest: versions.digest(), request: storage.request, savedAt: Date.now(), records };
    if (versions.write([draft, ...others])) return true;
    for (const key of keysBySize(records)) {
      records.delete(key);
      agreed.delete(key);
      if (versions.write([{ ...draft, incomplete: true }, ...others])) return false;
    }
    versions.write(others);
    return false;
  }

  /** After the draft has gone from storage, nothing is left to save. */
  function forget() {
    agreed = new Map();
    isSaved = true;
  }

  /**
   * Removes this form's draft, and those that the person took over from other versions.
   * @param {(other: StoredDraft) => boolean} [goesToo]
   */
  function remove(goesToo) {
    forget();
    versions.write(versions.read().others.filter((other) => !other.broughtBack && !goesToo?.(other)));
  }

  return {
    isSaved: () => isSaved,

    /** @returns {{ contents: Contents, restoreResult?: RestoreResult, offer?: Offer }} */
    load() {
      const { own, isReadable } = read();
      if (!isReadable) return { contents: BLANK, restoreResult: { name: "unreadable" } };
      const contents = own ? layout.contentsOf(recordsToRestore(own)) : BLANK;
      agreed = layout.recordsOf(contents);
      return { contents, restoreResult: own && resultOf(own, contents), offer: findOffer(form, versions, contents) };
    },

    /** @param {Contents} contents */
    save(contents) {
      const current = layout.recordsOf(contents);
      const changed = keysThatDiffer(current, agreed);
      if (isSaved && !changed.length) return;
      const { own, others } = read();
      const merged = own ? recordsToRestore(own) : new Map();
      for (const key of changed) {
        if (current.has(key)) merged.set(key, current.get(key));
        else merged.delete(key);
      }
      agreed = current;
      isSaved = write(merged, others);
    },

    /**
     * `contents` with what another tab has saved since, "removed" if that cleared the draft, or undefined for no news.
     * @param {Contents} contents
     * @returns {Contents | "removed" | undefined}
     */
    pull(contents) {
      const { own } = read();
      if (!own) return agreed.size ? "removed" : undefined;
      // Where versions share a draft, a tab with another version must still not change what is on this screen.
      if (!versions.isForThisForm(own)) return undefined;
      const stored = layout.contentsOf(recordsToRestore(own));
      const theirs = layout.recordsOf(stored);
      const news = new Set(keysThatDiffer(theirs, agreed));
      if (!news.size) return undefined;
      agreed = theirs;
      const newest = (/** @type {string} */ key) => (news.has(key) ? stored : contents);
      const inputs = new Map();
      for (const question of layout.questions) {
        const input = newest(recordKeyOf(question)).inputs.get(question.id);
        if (input) inputs.set(question.id, input);
      }
      const { refusal, declining } = newest("refusal");
      return { inputs, comment: newest("comment").comment, refusal, declining };
    },

    forget,
    clear: () => remove(),

    /** Once the form is answered, what earlier requests for the very same form left behind is of no use either. */
    removeAsSent: () => remove(({ digest, savedAt }) => digest === versions.digest() && savedAt <= openedAt),

    /** Removes every draft on the device. Returns a function that puts back all but this form's own. */
    clearAll() {
      const { others } = versions.read();
      remove(() => true);
      /** @type {(() => void) | undefined} */
      let putBackOtherForms;
      succeeds(() => (putBackOtherForms = storage.clearOthers?.()));
      return () => {
        succeeds(() => putBackOtherForms?.());
        if (others.length) versions.changeOthers((newer) => [...newer, ...others]);
      };
    },
  };
}
