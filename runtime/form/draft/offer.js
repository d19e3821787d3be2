// The offer to bring back a draft that was written in another version of the form, or for another request.
/** @import { Form } from "../../format/model.js" */
/** @import { Contents, Offer } from "../model.js" */
/** @import { Records, StoredDraft } from "./stored.js" */
/** @import { Versions } from "./versions.js" */
import { rulesOf } from "../../format/types/index.js";
import { draftLayout, recordKeyOf } from "./layout.js";
import { fromOtherForm } from "./restore.js";

/** @type {(a: StoredDraft, b: StoredDraft) => boolean} */
const isSameDraft = (a, b) => a.digest === b.digest && a.request === b.request && a.form === b.form;

/**
 * The records that `draft` can give to `form`. They hold no refusal, and no repeat whose entries would all be blank.
 * @type {(draft: StoredDraft, form: Form) => Records}
 */
function recordsThatFit(draft, form) {
  const layout = draftLayout(form, fromOtherForm);
  const records = layout.recordsOf(layout.contentsOf(draft.records));
  records.delete("refusal");
  for (const question of form.questions) {
    const key = recordKeyOf(question);
    const { answers, removed } = records.get(key) ?? {};
    if (rulesOf(question).countsEntries && !answers && !removed) records.delete(key);
  }
  return records;
}

/** @type {(draft: StoredDraft, fitting: Records, form: Form, versions: Versions) => Offer} */
function offerOf(draft, fitting, form, versions) {
  /** @param {true | undefined} broughtBack */
  const mark = (broughtBack) =>
    versions.changeOthers((others) => others.map((one) => (isSameDraft(one, draft) ? { ...one, broughtBack } : one)));
  /** @param {StoredDraft[]} others */
  const without = (others) => others.filter((one) => !isSameDraft(one, draft));
  return {
    savedAt: draft.savedAt,
    addTo(contents) {
      const layout = draftLayout(form);
      return layout.contentsOf(new Map([...fitting, ...layout.recordsOf(contents)]));
    },
    markBroughtBack() {
      mark(true);
      return () => mark(undefined);
    },
    delete() {
      versions.changeOthers(without);
      return () => versions.changeOthers((others) => [draft, ...without(others)]);
    },
  };
}

/**
 * Offers the newest of the other drafts that has something for a question which `contents` leaves untouched.
 * @type {(form: Form, versions: Versions, contents: Contents) => Offer | undefined}
 */
export function findOffer(form, versions, contents) {
  const candidates = versions.read().others.filter(({ broughtBack }) => !broughtBack);
  if (!candidates.length) return undefined;
  const own = draftLayout(form).recordsOf(contents);
  for (const draft of candidates) {
    const fitting = recordsThatFit(draft, form);
    if ([...fitting.keys()].some((key) => !own.has(key))) return offerOf(draft, fitting, form, versions);
  }
  return undefined;
}
