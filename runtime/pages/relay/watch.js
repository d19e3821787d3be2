// Follows an ask for a while. Each look costs the relay a request, and a page may stay open for days.
/** @import { AskState, Calls } from "./calls.js" */

/** Ten minutes of looking. It starts again when the person returns to the page. */
const LOOKS = 24;
const PAUSE_MS = { first: 500, longest: 60_000 };

/**
 * Calls back once, when the ask has left the state that it is in.
 * @param {Calls} calls
 * @param {AskState} from
 * @param {(state: AskState) => void} onChange
 */
export function watch(calls, { revision }, onChange) {
  const watching = new AbortController();
  let looksLeft = 0;

  async function keepLooking() {
    const isLooking = looksLeft > 0;
    looksLeft = LOOKS;
    if (isLooking) return;
    for (let pause = PAUSE_MS.first; looksLeft > 0; looksLeft--) {
      const { reply, failure } = await calls.look(revision);
      if (reply ? reply.revision !== revision : !failure?.canRetry) {
        watching.abort();
        return reply && onChange(reply);
      }
      await new Promise((resolve) => setTimeout(resolve, Math.max(pause, failure?.retryAfterMs ?? 0)));
      pause = failure ? Math.min(2 * pause, PAUSE_MS.longest) : PAUSE_MS.first;
    }
  }

  keepLooking();
  document.addEventListener("visibilitychange", () => document.hidden || keepLooking(), { signal: watching.signal });
}
