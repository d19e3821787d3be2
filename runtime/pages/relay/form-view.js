// The views of an ask whose form this browser has: to be answered, already sent, or over with the person's work unsent.
/** @import { Form } from "../../format/model.js" */
/** @import { Contents, DraftStorage, Host, Locale } from "../../form/model.js" */
/** @import { AskState } from "./calls.js" */
/** @import { Cipher, FormContent } from "./cipher.js" */
/** @import { Attempt, Journal } from "./journal.js" */

import { openDraft } from "../../form/draft/draft.js";
import { draftLayout } from "../../form/draft/layout.js";
import { createFiles } from "../../form/files/index.js";
import { isBlank } from "../../form/state/contents.js";
import { leadWith, showAnswerPage } from "../shared/answer-page.js";
import { byHand } from "../shared/by-hand.js";
import { closeForm, showClosedForm } from "../shared/closed-form.js";
import { draftOfAsking } from "../shared/drafts.js";
import { storedFiles, withFilesFollowing } from "../shared/stored-files.js";
import { createArrival } from "./arrival.js";
import { callsFor, whyClosed } from "./calls.js";
import { createSender } from "./sender.js";
import { watch } from "./watch.js";

const { pickFiles, sending } = createFiles(storedFiles(), document);

/**
 * The draft's storage. The journal has the form for as long as there is a draft to show in it.
 * @type {(ask: { cipher: Cipher, journal: Journal }, form: Form, content: FormContent) => DraftStorage}
 */
function storageFor({ cipher, journal }, form, content) {
  const local = draftOfAsking(`/a/${cipher.id}`, form);
  let hasForm = false;
  return {
    ...local,
    write(text) {
      local.write(text);
      if (!hasForm) journal.update({ form: content });
      hasForm = true;
    },
    remove() {
      local.remove();
      if (!journal.read().attempts.length) journal.update({ form: undefined });
      hasForm = false;
    },
  };
}

/**
 * @param {{ cipher: Cipher, journal: Journal, reopen(): void }} ask
 * @param {Form} form
 * @param {FormContent} content
 */
export function createFormView(ask, form, content) {
  const { cipher, journal } = ask;
  const storage = withFilesFollowing(storageFor(ask, form, content));
  const layout = draftLayout(form);
  const draft = openDraft(form, storage);
  const { contents: drafted, restoreResult } = draft.load();
  const draftedAt = restoreResult && "savedAt" in restoreResult ? restoreResult.savedAt : 0;
  /** @type {Contents | undefined} what a try at sending took out of the draft */
  let returned;

  /** @type {(hostFor: (locale: Locale) => Partial<Host>) => ReturnType<typeof showAnswerPage>} */
  const show = (hostFor) => showAnswerPage(form, (locale) => ({ storage, carried: returned, ...hostFor(locale) }));

  /** @type {(key: string, earlier?: Attempt["answers"]) => void} */
  const showEnded = (key, earlier) => showClosedForm(form, { storage, carried: returned }, key, earlier);

  /** @param {Locale} locale */
  function arrivalIn(locale) {
    const calls = callsFor(locale, cipher.id);
    return { calls, arrival: createArrival({ calls, journal }, locale, ask.reopen) };
  }

  return {
    hasWork: () => !isBlank(returned ?? drafted),

    /**
     * Puts the answers of a try that came to nothing back into the draft, unless the person has gone on since.
     * @param {Attempt} attempt
     */
    takeBack({ records = [] }) {
      if (!isBlank(drafted)) return;
      returned = layout.contentsOf(new Map(records));
      draft.save(returned);
    },

    /** @type {(state: AskState, wasRejected: boolean) => void} */
    showOpen(state, wasRejected) {
      const page = show((locale) => {
        const { calls, arrival } = arrivalIn(locale);
        const send = createSender({ cipher, journal, calls }, content, locale);
        return {
          trust: locale.t(cipher.isEncrypted ? "trustEncrypted" : "trustRelay"),
          action: locale.t("sendAnswers"),
          pickFiles,
          pictureAt: (source) => content.pictures?.[source],
          outlet: {
            byHand,
            arrival: arrival.element,
            ...sending(locale, async (answers, upload) => {
              const { state, failure } = await send(answers, [...layout.recordsOf(page.contents())], upload);
              if (state) arrival.follow(state);
              return failure;
            }),
          },
        };
      });
      if (wasRejected) leadWith(page.locale.t("reopened"));
      /** @param {AskState} next */
      function closeIfWithdrawn(next) {
        if (next.status === "withdrawn") closeForm(page, form, storage, whyClosed(next));
      }
      watch(callsFor(page.locale, cipher.id), state, closeIfWithdrawn);
    },

    showEnded,

    /** @type {(attempt: Attempt, state: AskState) => void} */
    showSent({ answers, madeAt }, state) {
      if (!isBlank(drafted) && draftedAt > madeAt) return showEnded("earlierArrived", answers);
      // The reply was lost, if the draft is still there.
      if (!isBlank(drafted)) draft.removeAsSent();
      show((locale) => {
        const { arrival } = arrivalIn(locale);
        arrival.follow(state);
        return { sent: answers, outlet: { arrival: arrival.element } };
      });
    },
  };
}
