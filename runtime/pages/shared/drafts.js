/** @import { DraftStorage } from "../../form/model.js" */

const PREFIX = "aqf-draft:";

/** @param {string} name */
export const draftKey = (name) => PREFIX + name;

/** @param {string} name */
function hasLocalDraft(name) {
  try {
    return localStorage.getItem(draftKey(name)) !== null;
  } catch {
    return false;
  }
}

/**
 * Returns a function that puts them back.
 * @param {string} key
 */
function clearAllBut(key) {
  const others = Object.entries(localStorage).filter(([other]) => other.startsWith(PREFIX) && other !== key);
  for (const [other] of others) localStorage.removeItem(other);
  return () => {
    for (const [other, text] of others) if (localStorage.getItem(other) === null) localStorage.setItem(other, text);
  };
}

/**
 * The drafts of one form in localStorage.
 * @param {string} name
 * @returns {DraftStorage}
 */
export function localDraft(name) {
  const key = draftKey(name);
  return {
    read: () => localStorage.getItem(key),
    write: (text) => localStorage.setItem(key, text),
    remove: () => localStorage.removeItem(key),
    watch(onChange, signal) {
      // An event without a key says that all of storage was cleared.
      addEventListener("storage", (event) => (event.key ?? key) === key && onChange(), { signal });
      // A page that returns from the back-forward cache has missed those events.
      addEventListener("pageshow", (event) => event.persisted && onChange(), { signal });
    },
    clearOthers: () => clearAllBut(key),
  };
}

/**
 * The draft of a form that an agent has put to one person. An agent that asks again uses a new address, and often a new
 * id, so the title is what finds the earlier draft. Drafts of version 1 lie under the address.
 * @type {(path: string, form: { title: string }) => DraftStorage}
 */
export const draftOfAsking = (path, { title }) => ({
  ...localDraft(hasLocalDraft(path) ? path : `ask:${title}`),
  request: path,
});
