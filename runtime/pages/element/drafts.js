// Where an element keeps its draft. A page may hold several equal forms, and each must keep its own answers.
/** @import { Form } from "../../format/model.js" */
/** @import { DraftStorage } from "../../form/model.js" */
import { digestOf, madeUpId } from "../../format/digest.js";
import { draftKey, localDraft } from "../shared/drafts.js";
import { newSecret } from "../shared/secret.js";

/**
 * Reads back what this element wrote, and not what another element on the page has since written under the same name.
 * Changes from other tabs still arrive. There is no `clearOthers`, since the rest of the origin's storage is the page's.
 * @param {DraftStorage} storage
 * @returns {DraftStorage}
 */
function isolated(storage) {
  /** @type {{ text: string | null } | undefined} */
  let known;
  return {
    read() {
      known ??= { text: storage.read() };
      return known.text;
    },
    write(text) {
      storage.write(text);
      known = { text };
    },
    remove() {
      known = { text: null };
      storage.remove();
    },
    watch(onChange, signal) {
      storage.watch(() => {
        known = undefined;
        onChange();
      }, signal);
    },
  };
}

/** @param {Form} form */
export const withGivenId = (form) => ({ form, storage: isolated(localDraft(form.id)) });

/**
 * How many forms have asked for each sessionStorage key since the page was loaded.
 * @type {Map<string, number>}
 */
const claims = new Map();

/**
 * The made-up id and the draft that a form left under `key` before a reload.
 * @param {string} key
 * @returns {{ id?: string, draft?: string }}
 */
function claim(key) {
  const isFirst = !claims.has(key);
  claims.set(key, (claims.get(key) ?? 0) + 1);
  try {
    if (isFirst) return JSON.parse(`${sessionStorage.getItem(key)}`) ?? {};
    sessionStorage.removeItem(key);
  } catch {
    // Storage is blocked or the text is damaged, so the form starts blank.
  }
  return {};
}

const RANDOM_LENGTH = 12;

/**
 * Gives a form that came without an id one of its own. The id and the draft survive a reload of this tab, unless the page
 * has shown an equal form in an element with the same `id` attribute: then nobody could tell whose draft it is.
 * @param {Form} form
 * @param {string} elementId
 */
export function withMadeUpId(form, elementId) {
  const key = draftKey(JSON.stringify([location.href, elementId, digestOf(form)]));
  const { id = madeUpId(form, newSecret().slice(0, RANDOM_LENGTH)), draft = null } = claim(key);
  const storage = isolated({
    read: () => draft,
    write: (draft) => claims.get(key) === 1 && sessionStorage.setItem(key, JSON.stringify({ id, draft })),
    remove: () => sessionStorage.removeItem(key),
    watch() {},
  });
  return { form: { ...form, id }, storage };
}
