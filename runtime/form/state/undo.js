// What Undo brings back. There are two kinds: the undo of an edit, and the undo of a fresh start.
// Any other edit ends both, because undoing would then wipe that newer work.
/** @import { Contents, EditNotice, EditUndo, RestartUndo, State } from "../model.js" */
import { isBlank } from "./contents.js";

/**
 * For an edit that changes much of one question at once, such as "Set all" or removing an entry. Several of these in
 * a row can be undone one by one.
 * @type {(before: State, notice: EditNotice) => EditUndo}
 */
export const undoOfEdit = ({ inputs, flagged, undo }, notice) => ({
  kind: "edit",
  ...notice,
  inputs,
  flagged,
  earlier: undo?.kind === "edit" ? undo : undefined,
});

/**
 * For an action that replaces all that the form holds, such as "Clear draft".
 * @param {State} before
 * @param {Contents} contents what the form held
 * @param {RestartUndo["message"]} message
 * @param {RestartUndo["putBack"]} putBack
 * @returns {RestartUndo}
 */
export function undoOfRestart({ undo, offer }, contents, message, putBack) {
  // After clearing twice, Undo must bring back what the first clearing removed, not the blank form.
  const isRepeated = undo?.kind === "restart" && isBlank(contents);
  if (isRepeated) return { ...undo, message, putBack: [...putBack, ...undo.putBack] };
  return { kind: "restart", message, contents, offer, putBack };
}
