/** @import { Entry, Form } from "./model.js" */
import { openDrafts } from "./drafts.js";
import { assess, initialEntry } from "./format/answers.js";
import { lang } from "./language.js";

/**
 * What the person has entered so far, kept in step with the draft. Views subscribe to it.
 * @param {Form} form
 * @param {() => Storage} getStorage
 * @param {AbortSignal} signal
 */
export function createSession(form, getStorage, signal) {
  const drafts = openDrafts(form, getStorage);
  /** @type {((replaced: number[]) => void)[]} */
  const listeners = [];
  /** @param {ReturnType<typeof drafts.load>} [draft] */
  const entriesFrom = (draft) =>
    /** @type {Entry[]} */ (
      form.questions.map((question, index) => ({ ...initialEntry(question), ...draft?.entries[index] }))
    );

  /** @param {number[]} [replaced] entries that changed other than through their own control */
  function publish(replaced = []) {
    session.state = assess(form, session.entries, lang.content);
    for (const listener of listeners) listener(replaced);
  }

  /** @type {(entries: Entry[], comment?: string) => void} */
  function replace(entries, comment = "") {
    const spelled = (/** @type {Entry} */ { value, other, note, defaulted }) =>
      JSON.stringify([value, other, note, defaulted]);
    const replaced = [...entries.keys()].filter((index) => spelled(entries[index]) !== spelled(session.entries[index]));
    Object.assign(session, { entries, comment });
    publish(replaced);
  }

  const restored = drafts.load();
  const entries = entriesFrom(restored);
  const session = {
    form,
    drafts,
    restored,
    entries,
    comment: restored?.comment ?? "",
    state: assess(form, entries, lang.content),
    /** @param {(replaced: number[]) => void} listener */
    subscribe: (listener) => void listeners.push(listener),
    /** @type {(index: number, change: Partial<Entry>) => void} */
    edit(index, change) {
      session.entries[index] = { ...session.entries[index], ...change };
      drafts.saveEntry(form.questions[index], session.entries[index]);
      publish();
    },
    /** @param {string} comment */
    editComment(comment) {
      session.comment = comment;
      drafts.saveComment(comment);
      publish();
    },
    /**
     * Returns a function that undoes it.
     * @param {boolean} everyForm
     */
    clear(everyForm) {
      const { entries: before, comment } = session;
      const putBack = drafts.clear(everyForm);
      replace(entriesFrom());
      return () => {
        putBack();
        replace(before, comment);
      };
    },
  };

  // Another tab saved or cleared this draft.
  addEventListener(
    "storage",
    ({ key }) => {
      if (key !== drafts.key || drafts.trouble === "notSaved") return;
      const draft = drafts.load();
      // A tab with other questions under the same id must not wipe what is on this screen.
      if (!draft?.formChanged) replace(entriesFrom(draft), draft?.comment);
    },
    { signal },
  );
  return session;
}

/** @typedef {ReturnType<typeof createSession>} Session */
