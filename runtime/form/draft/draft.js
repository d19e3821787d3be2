// Keeps one form's contents and its stored draft in step, part by part, so that tabs do not overwrite each other.
/** @import { Form } from "../../format/model.js" */
/** @import { Contents, DraftStorage, RestoreResult } from "../model.js" */
/** @import { Parts } from "./layout.js" */
import { BLANK, isBlank } from "../state/contents.js";
import { answerKey, draftLayout } from "./layout.js";

/**
 * Storage may be missing, blocked or full, and the form must work all the same.
 * @param {() => void} action
 */
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** @type {(a: Parts, b: Parts) => string[]} */
const keysThatDiffer = (a, b) =>
  [...new Set([...a.keys(), ...b.keys()])].filter((key) => JSON.stringify(a.get(key)) !== JSON.stringify(b.get(key)));

/** @param {Parts} parts */
function keysBySize(parts) {
  const sizes = [...parts].map(([key, part]) => ({ key, size: JSON.stringify(part).length }));
  return sizes.sort((a, b) => b.size - a.size).map(({ key }) => key);
}

/**
 * @param {Form} form
 * @param {DraftStorage} storage
 */
export function openDraft(form, storage) {
  const layout = draftLayout(form, storage.carryOver);
  /**
   * The parts on which this tab and storage last agreed.
   * @type {Parts}
   */
  let agreed = new Map();
  let isSaved = true;

  function read() {
    /** @type {string | null} */
    let text = null;
    /** @type {ReturnType<typeof layout.parse> | undefined} */
    let draft;
    if (!succeeds(() => (text = storage.read()))) isSaved = false;
    const isReadable = succeeds(() => (draft = text === null ? undefined : layout.parse(text)));
    return { draft, isReadable };
  }

  /**
   * Where storage is full, leaves out the largest parts until the rest fits: an older value must not stand in for them.
   * @param {Parts} parts loses what is left out
   */
  function write(parts) {
    if (succeeds(() => storage.write(layout.spell(parts, false)))) return true;
    for (const key of keysBySize(parts)) {
      parts.delete(key);
      agreed.delete(key);
      if (succeeds(() => storage.write(layout.spell(parts, true)))) return false;
    }
    succeeds(storage.remove);
    return false;
  }

  return {
    isSaved: () => isSaved,

    /** @returns {{ contents: Contents, finding?: RestoreResult }} */
    load() {
      const { draft, isReadable } = read();
      if (!draft) return { contents: BLANK, finding: isReadable ? undefined : { name: "unreadable" } };
      const { savedAt, parts, incomplete, formChanged } = draft;
      const contents = layout.contentsOf(parts);
      agreed = layout.partsOf(contents);
      if (incomplete) return { contents, finding: { name: "incomplete", savedAt } };
      if (isBlank(contents)) return { contents };
      return { contents, finding: { name: formChanged ? "changed" : "restored", savedAt } };
    },

    /** @param {Contents} contents */
    save(contents) {
      const own = layout.partsOf(contents);
      const changed = keysThatDiffer(own, agreed);
      if (isSaved && !changed.length) return;
      const merged = read().draft?.parts ?? new Map();
      for (const key of changed) {
        if (own.has(key)) merged.set(key, own.get(key));
        else merged.delete(key);
      }
      agreed = own;
      isSaved = write(merged);
    },

    /**
     * `contents` with what another tab has saved since, "removed" if that cleared the draft, or undefined for no news.
     * @param {Contents} contents
     * @returns {Contents | "removed" | undefined}
     */
    pull(contents) {
      const { draft } = read();
      if (!draft) return agreed.size ? "removed" : undefined;
      // A tab with other questions under the same id must not change what is on this screen.
      if (draft.formChanged) return undefined;
      const stored = layout.contentsOf(draft.parts);
      const theirs = layout.partsOf(stored);
      const news = new Set(keysThatDiffer(theirs, agreed));
      if (!news.size) return undefined;
      agreed = theirs;
      const newest = (/** @type {string} */ key) => (news.has(key) ? stored : contents);
      const inputs = new Map();
      for (const question of layout.questions) {
        const input = newest(answerKey(question)).inputs.get(question.id);
        if (input) inputs.set(question.id, input);
      }
      const { refusal, declining } = newest("refusal");
      return { inputs, comment: newest("comment").comment, refusal, declining };
    },

    /** After the draft has gone from storage, nothing is left to save. */
    forget() {
      agreed = new Map();
      isSaved = true;
    },

    remove() {
      this.forget();
      succeeds(storage.remove);
    },

    /** Returns a function that puts the other forms' drafts back. */
    clearOthers() {
      /** @type {(() => void) | undefined} */
      let putBack;
      succeeds(() => (putBack = storage.clearOthers?.()));
      return () => void succeeds(() => putBack?.());
    },
  };
}
