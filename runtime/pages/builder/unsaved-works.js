// Unsaved work in the browser's storage. Each work has its own key, so no tab writes over another's.
/** @import { Work } from "./model.js" */
import { remembered, rememberedUnder } from "../shared/remembered.js";
import { contentOf, everyQuestionOf, replaceNamedValues } from "./definition.js";
import { newWork } from "./work.js";

const PREFIX = "aqf-work:";

/** @param {string} id */
export const storedWork = (id) => remembered(PREFIX + id);

/** Version 1 stored one definition for all tabs. */
function fromVersion1() {
  const place = remembered("aqf-builder");
  const old = place.read();
  if (old?.version !== 1 || !Array.isArray(old.questions)) return [];
  const work = newWork({ ...contentOf(old), adminEmail: old.adminEmail });
  if (storedWork(work.id).write(work)) place.write(undefined);
  return [work];
}

/**
 * Version 2 kept an option's key in `value`, marked by a NUL character, and its real value in `spelled`.
 * @param {any} work changed in place
 * @returns {Work}
 */
function fromVersion2(work) {
  for (const question of everyQuestionOf(work)) {
    question.options = question.options?.map((/** @type {any} */ { value: key, spelled, isKept, ...texts }) => ({
      ...texts,
      key,
      ...(isKept ? { saved: { value: spelled, label: texts.label } } : { value: spelled }),
    }));
  }
  replaceNamedValues(work, (value) => (typeof value === "string" && value.startsWith("\0") ? { key: value } : value));
  const editing = work.editing && { id: work.editing.id, revision: work.editing.revision, answered: [] };
  return { ...work, version: 3, editing };
}

/**
 * The newest comes first.
 * @returns {Work[]}
 */
export function unsavedWorks() {
  const stored = rememberedUnder(PREFIX).map(([, work]) => (work?.version === 2 ? fromVersion2(work) : work));
  return [...stored.filter((work) => work?.version === 3), ...fromVersion1()].sort((a, b) => b.changedAt - a.changedAt);
}

/**
 * Stores this tab's work. Once another tab has changed or saved the same work, this tab goes on under a new id.
 * @param {Work} work
 */
export function createAutosave(work) {
  const stored = () => JSON.stringify(storedWork(work.id).read());
  let lastSeen = stored();
  const wasChangedElsewhere = () => stored() !== lastSeen;
  const isOwn = () => history.state?.work === work.id;

  /** Whether it was stored. */
  function store() {
    if (wasChangedElsewhere()) Object.assign(work, newWork(work), { changedAt: work.changedAt });
    const isStored = storedWork(work.id).write(work);
    lastSeen = stored();
    // A reload comes back to this tab's work.
    if (!isOwn()) history.replaceState({ work: work.id }, "");
    return isStored;
  }

  // A tab that has only looked at the work has nothing to lose.
  addEventListener("storage", () => isOwn() && wasChangedElsewhere() && store());

  return {
    store,
    drop() {
      if (!wasChangedElsewhere()) storedWork(work.id).write(undefined);
      lastSeen = "null";
      history.replaceState(null, "");
    },
  };
}
