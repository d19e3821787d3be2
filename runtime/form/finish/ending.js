/** @import { Host, Outlet } from "../model.js" */
/** @import { Store } from "../state/store.js" */

import { isOpen } from "../../format/answers/inputs.js";
import { createRemark } from "../cards/remark.js";
import { button, el, fill, setShown } from "../dom.js";
import { answerInstead, decline, flagOpenQuestions, review, send } from "../state/phases.js";
import { isDeclining } from "../state/store.js";
import { createFinish } from "./finish.js";

/** @type {(store: Store, host: Host) => HTMLElement} */
function commentField(store, { locale: { t } }) {
  const element = el("div", { hidden: !store.takesRemarks });
  /** @type {ReturnType<typeof createRemark>} */
  let remark;
  store.follow((state, before) => {
    if (!remark || state.generation !== before.generation) {
      remark = createRemark({
        makeButton: (open) => button(t("addComment"), open, "btn quiet"),
        name: t("comment"),
        caption: t("comment"),
        onEdit: (comment) => store.edit({ comment }),
      });
      fill(element, remark.element);
    }
    remark.write(state.comment);
  });
  return element;
}

/**
 * What follows the questions. Only these buttons go on; Enter in a field does nothing.
 * @param {Store} store
 * @param {Host & { outlet: Outlet }} host
 * @param {{ complete(): void, focus(id: string, line?: number): void }} questions
 */
export function createEnding(store, host, { complete: completeCards, focus: leadTo }) {
  const { locale, outlet, lead, action = "" } = host;
  const finishPlace = el("div");
  /** @type {ReturnType<typeof createFinish>} */
  let finish;
  /** @type {() => void} */
  let showErrors;
  /** @type {(() => void) | undefined} */
  let waitingTap;

  /**
   * While the finish is still on its way, the last tap waits for it.
   * @param {() => void} action
   */
  const withFinish = (action) => () => {
    if (finish) return action();
    waitingTap = action;
    host.loading?.explainWait();
  };

  async function sendAndShow() {
    const faultyInput = lead?.check();
    if (faultyInput) return faultyInput.focus();
    const sending = send(store, outlet);
    finish.bringUp();
    await sending;
    if (store.state.phase.name !== "sent" && !host.isLeft?.()) finish.bringUp();
  }

  function proceed() {
    completeCards();
    const [preparing, { phase }] = [outlet.preparing?.(), store.state];
    if (preparing) preparing.then((isReady) => isReady && phase === store.state.phase && proceed());
    else if (store.state.questionStates.some(isOpen)) {
      lead?.check();
      flagOpenQuestions(store);
      showErrors();
    } else if (outlet.send) sendAndShow();
    else {
      review(store);
      finish.bringUp();
    }
  }

  function startDeclining() {
    completeCards();
    decline(store);
    finish.bringUp();
  }

  function stopDeclining() {
    answerInstead(store);
    // Not the main button, which a key that is still held down would press.
    actions.focus();
  }

  const main = button(action, withFinish(proceed));
  const actions = el(
    "div",
    { class: "row", tabindex: -1 },
    main,
    button(locale.t("decline"), withFinish(startDeclining)),
  );
  store.follow(({ phase }) => {
    // While declining, the one main button is the refusal's, and no button sends answers.
    main.classList.toggle("primary", !isDeclining(phase));
    setShown(actions, !(isDeclining(phase) && outlet.send));
  });

  return {
    elements: [commentField(store, host), actions, finishPlace],
    /** @param {() => void} showErrorSummary */
    addFinish(showErrorSummary) {
      showErrors = showErrorSummary;
      finish = createFinish(store, host, { send: sendAndShow, answerInstead: stopDeclining, leadTo });
      finishPlace.replaceWith(finish.element);
      waitingTap?.();
    },
    focus() {
      completeCards();
      if (actions.hidden) return finish.bringUp();
      // In the middle, what stands just above it is in view too.
      main.scrollIntoView({ block: "center" });
      main.focus();
    },
  };
}
