// Tells the person how far their answers have got: stored by the relay, or received by the agent.
/** @import { Locale } from "../../form/model.js" */
/** @import { AskState, Calls } from "./calls.js" */
/** @import { Journal } from "./journal.js" */
import { el, setText } from "../../form/dom.js";

/** An agent may be away for days, so the page looks only this often, and again when the person returns to it. */
const LOOKS = 12;
const PAUSE_MS = { first: 500, longest: 60_000 };

/**
 * @param {{ calls: Calls, journal: Journal }} ask
 * @param {Locale} locale
 * @param {() => void} onRejected
 */
export function createArrival({ calls, journal }, { t }, onRejected) {
  const element = el("p", { class: "alert", role: "status" });
  /** @type {AskState} the latest in which our response was the one that counts */
  let state;
  let looksLeft = 0;

  /** The relay cannot know the receipt unless the agent has opened the answers. */
  function show() {
    const own = journal.read().attempts.find(({ id }) => id === state.response);
    const isReceived = !!own && own.receipt === state.receipt;
    setText(element, t(isReceived ? "received" : "stored"));
    if (!isReceived) return;
    journal.update({ form: undefined, attempts: [{ id: own.id, receipt: own.receipt, madeAt: own.madeAt }] });
  }

  async function keepLooking() {
    const isLooking = looksLeft > 0;
    looksLeft = LOOKS;
    if (isLooking) return;
    for (let pause = PAUSE_MS.first; looksLeft > 0 && state.status === "answered"; looksLeft--) {
      const { reply, failure } = await calls.look(state.revision);
      if (reply) {
        const isRejected = reply.response !== state.response;
        state = reply;
        if (isRejected) return onRejected();
        show();
      } else if (failure?.canRetry) {
        await new Promise((resolve) => setTimeout(resolve, Math.max(pause, failure.retryAfterMs ?? 0)));
        pause = Math.min(2 * pause, PAUSE_MS.longest);
      } else return;
    }
  }

  return {
    element,
    /** @param {AskState} answered by one of this browser's responses */
    follow(answered) {
      state = answered;
      show();
      keepLooking();
      document.addEventListener("visibilitychange", () => document.hidden || keepLooking());
    },
  };
}
