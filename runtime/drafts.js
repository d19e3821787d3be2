// The stored draft, version 1. docs/format.md describes it; every later release must read it.
/** @import { Entry, Form, Question } from "./model.js" */
import { types } from "./types/index.js";

/** @typedef {Entry & { id: string, type: string, asked: string }} Saved */
/** @typedef {{ version: 1, savedAt: number, form: string, answers: Saved[], comment?: string }} Draft */

const PREFIX = "aqf-draft:";

/**
 * Two 32-bit FNV-1a lanes: enough to notice that a question was changed.
 * @param {unknown} value
 */
function fingerprint(value) {
  const text = JSON.stringify(value);
  let [low, high] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (low >>> 13), 0x01000193);
  }
  return `${low >>> 0}-${high >>> 0}`;
}

/**
 * All that a person reads before they choose.
 * @param {Question} question
 */
const wordingOf = ({ label, description, options, type, min, max, minLabel, maxLabel }) => [
  label,
  description,
  options?.map((option) => [option.value, option.label, option.description]),
  type === "scale" && [min, max, minLabel, maxLabel],
];

/** @param {unknown} text */
const textOrNothing = (text) => (typeof text === "string" ? text : undefined);

/**
 * What of a saved answer may return to this question.
 * @param {Question} question
 * @param {Saved} [saved]
 * @returns {Partial<Entry>}
 */
function restorable(question, saved) {
  if (saved?.type !== question.type) return {};
  const { typed, empty, bounds } = types[question.type];
  const { value } = saved;
  const note = textOrNothing(saved.note);
  const other = textOrNothing(saved.other);
  const wellShaped = Array.isArray(empty)
    ? Array.isArray(value)
    : empty === ""
      ? typeof value === "string"
      : value === !!value || value === empty;
  // A half-filled picker cannot be filled in again.
  const showable = !(value === "?" && (bounds === "date" || bounds === "time"));
  const stillAsked =
    typed || (saved.asked === fingerprint(wordingOf(question)) && (other === undefined || question.other));
  return !saved.defaulted && wellShaped && showable && stillAsked
    ? { value, other, note, defaulted: undefined }
    : { note };
}

/**
 * @param {Form} form
 * @param {() => Storage} getStorage a function, because even reaching for storage can throw
 */
export function openDrafts(form, getStorage) {
  const key = PREFIX + form.id;
  /** @type {string | undefined} */
  let knownPrint;
  function formPrint() {
    knownPrint ??= fingerprint([
      form.title,
      form.description,
      form.questions.map((question) => [question.id, question.type, wordingOf(question)]),
    ]);
    return knownPrint;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} action
   */
  function withStorage(action) {
    try {
      return action(getStorage());
    } catch {
      drafts.trouble = "notSaved";
      return undefined;
    }
  }

  /** @returns {Draft | undefined} */
  function read() {
    const text = withStorage((storage) => storage.getItem(key));
    if (typeof text !== "string") return undefined;
    try {
      const draft = JSON.parse(text);
      if (draft.version === 1 && Number.isFinite(draft.savedAt) && draft.answers.every(Boolean)) return draft;
    } catch {
      // Told below, like any other shape that is not a draft.
    }
    drafts.trouble = "unreadableDraft";
    return undefined;
  }

  /**
   * Reads before it writes, so that what other tabs saved stays.
   * @param {(draft: Draft) => void} change
   */
  function update(change) {
    /** @type {Draft} */
    const draft = { version: 1, answers: [], ...read(), savedAt: Date.now(), form: formPrint() };
    change(draft);
    drafts.trouble = undefined;
    withStorage((storage) => storage.setItem(key, JSON.stringify(draft)));
  }

  const drafts = {
    key,
    /** @type {"notSaved" | "unreadableDraft" | undefined} */
    trouble: undefined,
    load() {
      const draft = read();
      if (!draft) return undefined;
      const savedById = new Map(draft.answers.map((saved) => [saved.id, saved]));
      return {
        savedAt: draft.savedAt,
        formChanged: draft.form !== formPrint(),
        comment: textOrNothing(draft.comment),
        entries: form.questions.map((question) => restorable(question, savedById.get(question.id))),
      };
    },
    /** @type {(question: Question, entry: Entry) => void} */
    saveEntry: (question, entry) =>
      update((draft) => {
        const saved = { id: question.id, type: question.type, asked: fingerprint(wordingOf(question)), ...entry };
        draft.answers = [...draft.answers.filter(({ id }) => id !== question.id), saved];
      }),
    /** @param {string} comment */
    saveComment: (comment) => update((draft) => Object.assign(draft, { comment })),
    /**
     * Returns a function that puts back what was removed.
     * @param {boolean} [everyForm]
     */
    clear(everyForm) {
      const removed = withStorage((storage) =>
        Object.entries(storage).filter(([name]) => (everyForm ? name.startsWith(PREFIX) : name === key)),
      );
      for (const [name] of removed ?? []) withStorage((storage) => storage.removeItem(name));
      return () => {
        for (const [name, text] of removed ?? []) withStorage((storage) => storage.setItem(name, text));
      };
    },
  };
  return drafts;
}
