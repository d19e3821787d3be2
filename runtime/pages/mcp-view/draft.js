// A sandboxed frame has no localStorage. The draft lives in memory, and a copy follows to the host or to our server.
/** @import { DraftStorage } from "../../form/model.js" */
import { callTool, hasWorked, request } from "./bridge.js";

const PAUSE_MS = 300;

/**
 * @param {object} source
 * @param {string} source.handle
 * @param {string} [source.onServer]
 * @param {{ handle: string, draft?: string }} [source.viewState]
 * @param {boolean} source.hostKeepsState
 * @param {(isKept: boolean) => void} onCopied
 * @returns {DraftStorage & { flush(): Promise<void> }}
 */
export function inlineDraft({ handle, onServer, viewState, hostKeepsState }, onCopied) {
  // The server has a draft only while the host has refused the latest one.
  let draft = onServer || (viewState?.handle === handle && viewState.draft) || "";
  let copied = draft;
  let isOnServer = !!onServer;
  let queue = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;

  /** @param {string} text */
  const toHost = async (text) =>
    hostKeepsState && hasWorked(await request("ui/set-view-state", { state: { handle, draft: text } }));

  /** @param {string} text */
  async function toServer(text) {
    const isKept = (await callTool("form_state", { handle, draft: text }))?.status === "kept";
    if (isKept) isOnServer = !!text;
    return isKept;
  }

  async function copy() {
    if (draft === copied) return;
    const text = draft;
    const isKept = (await toHost(text)) ? !isOnServer || (await toServer("")) : await toServer(text);
    if (isKept) copied = text;
    onCopied(isKept || !text);
  }

  /** One at a time, so that an older copy cannot arrive last. */
  function flush() {
    clearTimeout(pause);
    pause = undefined;
    queue = queue.then(copy);
    return queue;
  }

  /** @param {string} text */
  function write(text) {
    draft = text;
    pause ??= setTimeout(flush, PAUSE_MS);
  }

  return { read: () => draft || null, write, remove: () => write(""), watch() {}, flush };
}
