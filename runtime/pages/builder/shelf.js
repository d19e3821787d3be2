// Unsaved work in the browser's storage. Each piece has a place of its own, and no tab writes over another's.
/** @import { Work } from "./work.js" */
import { remembered, rememberedUnder } from "../shared/remembered.js";
import { contentOf } from "./definition.js";
import { newWork } from "./work.js";

const PREFIX = "aqf-work:";

/** @param {string} id */
export const placeOf = (id) => remembered(PREFIX + id);

/** Version 1 had one place for all tabs, and options whose values were no keys. */
function fromVersion1() {
  const place = remembered("aqf-builder");
  const old = place.read();
  if (old?.version !== 1 || !Array.isArray(old.questions)) return [];
  const work = newWork({ ...contentOf(old), adminEmail: old.adminEmail });
  if (placeOf(work.id).write(work)) place.write(undefined);
  return [work];
}

/**
 * The newest comes first.
 * @returns {Work[]}
 */
export function unsavedWorks() {
  const stored = rememberedUnder(PREFIX).map(([, work]) => work);
  return [...stored.filter((work) => work?.version === 2), ...fromVersion1()].sort((a, b) => b.changedAt - a.changedAt);
}

/**
 * Once another tab has changed or saved the same work, this tab's becomes a piece of its own.
 * @param {Work} work
 */
export function createKeeper(work) {
  const stored = () => JSON.stringify(placeOf(work.id).read());
  let lastSeen = stored();
  const wasTaken = () => stored() !== lastSeen;
  const isOwn = () => history.state?.work === work.id;

  /** Whether it was stored. */
  function keep() {
    if (wasTaken()) Object.assign(work, newWork(work), { changedAt: work.changedAt });
    const isStored = placeOf(work.id).write(work);
    lastSeen = stored();
    // A reload comes back to this tab's work.
    if (!isOwn()) history.replaceState({ work: work.id }, "");
    return isStored;
  }

  // A tab that has only looked at the work has nothing to lose.
  addEventListener("storage", () => isOwn() && wasTaken() && keep());

  return {
    keep,
    drop() {
      if (!wasTaken()) placeOf(work.id).write(undefined);
      lastSeen = "null";
      history.replaceState(null, "");
    },
  };
}
