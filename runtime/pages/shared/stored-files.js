// Keeps chosen files in IndexedDB, for exactly as long as a draft names them.
/** @import { DraftStorage, FileStorage } from "../../form/model.js" */
import { draftKey } from "./drafts.js";
import { newSecret } from "./secret.js";

const DATABASE = "aqf-files";
const FILES = "files";
/** Starts the id of a file whose draft is in sessionStorage, where other tabs cannot see it. */
const OF_ONE_TAB = "tab-";
const LIFETIME_IN_ONE_TAB_MS = 24 * 60 * 60 * 1000;
const TYPING_PAUSE_MS = 300;

/**
 * The files that this page has had in its hands. Undo may bring one back after it has left the database.
 * @type {Map<string, Blob>}
 */
const inMemory = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let database;
let queue = Promise.resolve();

/** @type {<T>(mode: IDBTransactionMode, use: (files: IDBObjectStore) => IDBRequest<T>) => Promise<T>} */
async function inDatabase(mode, use) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  const transaction = (await database).transaction(FILES, mode);
  const request = use(transaction.objectStore(FILES));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

/** @type {(id: string, blob: Blob) => Promise<unknown>} */
async function save(id, blob) {
  // A private window of Safari stores no blobs.
  const record = { type: blob.type, bytes: await blob.arrayBuffer(), savedAt: Date.now() };
  return inDatabase("readwrite", (files) => files.put(record, id));
}

/** @type {(id: string) => Promise<{ type: string, bytes: ArrayBuffer, savedAt: number } | undefined>} */
const recordOf = (id) => inDatabase("readonly", (files) => files.get(id)).catch(() => undefined);

/** @type {FileStorage["get"]} */
async function get(id) {
  const record = inMemory.has(id) ? undefined : await recordOf(id);
  if (record) inMemory.set(id, new Blob([record.bytes], { type: record.type }));
  return inMemory.get(id);
}

/** @param {string} id */
const isNamedByDraft = (id) =>
  [localStorage, sessionStorage].some((storage) =>
    Object.entries(storage).some(([key, text]) => key.startsWith(draftKey("")) && text.includes(id)),
  );

/** @param {string} id */
async function mayBelongToOtherTab(id) {
  if (!id.startsWith(OF_ONE_TAB) || inMemory.has(id)) return false;
  return Date.now() - ((await recordOf(id))?.savedAt ?? 0) < LIFETIME_IN_ONE_TAB_MS;
}

async function followDrafts() {
  const saved = /** @type {string[]} */ (await inDatabase("readonly", (files) => files.getAllKeys()));
  for (const id of saved) {
    if (isNamedByDraft(id) || (await mayBelongToOtherTab(id))) continue;
    await get(id);
    await inDatabase("readwrite", (files) => files.delete(id));
  }
  for (const [id, blob] of inMemory) if (!saved.includes(id) && isNamedByDraft(id)) await save(id, blob);
}

/** Deletes the files that no draft names, and saves again those that one names again. */
export function tidyFiles() {
  // Where storage is blocked, nothing was saved.
  queue = queue.then(followDrafts).catch(() => {});
}

/**
 * @param {() => boolean} [isForOneTab] whether the draft is in sessionStorage
 * @returns {FileStorage}
 */
export const storedFiles = (isForOneTab) => ({
  get,
  async add(blob) {
    const id = (isForOneTab?.() ? OF_ONE_TAB : "") + newSecret();
    inMemory.set(id, blob);
    return { id, isSaved: await save(id, blob).then(Boolean, () => false) };
  },
});

/**
 * The same storage, whose files go when it no longer names them.
 * @type {(storage: DraftStorage) => DraftStorage}
 */
export function withFilesFollowing(storage) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;
  /** @param {number} delay */
  function tidyAfter(delay) {
    clearTimeout(pause);
    pause = setTimeout(tidyFiles, delay);
  }
  tidyAfter(0);
  return {
    ...storage,
    write(text) {
      storage.write(text);
      tidyAfter(TYPING_PAUSE_MS);
    },
    remove() {
      storage.remove();
      tidyAfter(0);
    },
  };
}
