// Tells the person how far their answers have got: stored by the relay, or received by the agent.
/** @import { Locale } from "../../form/model.js" */
/** @import { AskState, Calls } from "./calls.js" */
/** @import { Attempt, Journal } from "./journal.js" */
import { el, setText } from "../../form/dom.js";
import { tidyFiles } from "../shared/stored-files.js";
import { linkOfSequel } from "./link.js";
import { watch } from "./watch.js";

/**
 * The relay cannot know the receipt unless the agent has opened the answers.
 * @type {(own: Attempt, state: AskState) => boolean}
 */
export const agentHasOpened = (own, state) => own.receipt === state.receipt;

/**
 * Leads on to the form that asks the person again, if the agent has made one.
 * @type {(state: AskState, own: Attempt) => void}
 */
export function goToSequel({ sequel }, { pad }) {
  if (sequel && pad) location.replace(linkOfSequel(sequel, pad));
}

/**
 * @param {{ calls: Calls, journal: Journal }} ask
 * @param {Locale} locale
 * @param {() => void} onRejected
 */
export function createArrival({ calls, journal }, { t }, onRejected) {
  const element = el("p", { class: "alert", role: "status" });

  /** @param {AskState} state in which one of this browser's responses has won */
  function follow(state) {
    const own = journal.winningAttempt(state);
    const isReceived = !!own && agentHasOpened(own, state);
    setText(element, t(isReceived ? "received" : "stored"));
    if (isReceived) {
      const { id, receipt, pad, madeAt } = own;
      journal.update({ form: undefined, attempts: [{ id, receipt, pad, madeAt }] });
      tidyFiles();
      // The timeout lets the form on show remove its draft first.
      setTimeout(() => goToSequel(state, own));
    } else if (state.status === "answered") {
      watch(calls, state, (next) => (next.response === state.response ? follow(next) : onRejected()));
    }
  }

  return { element, follow };
}
