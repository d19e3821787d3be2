// The page at /forms/ID of `aqf serve`.
/** @import { Contents, DraftStorage } from "../../form/model.js" */
/** @import { Version } from "./draft-version.js" */
import { bringUp, el } from "../../form/dom.js";
import { createFiles } from "../../form/files/index.js";
import { showAnswerPage } from "../shared/answer-page.js";
import { app, data } from "../shared/data.js";
import { localDraft } from "../shared/drafts.js";
import { request, withUpload } from "../shared/request.js";
import { storedFiles, withFilesFollowing } from "../shared/stored-files.js";
import { carriedOver, carryOver } from "./carry-over.js";
import { changeNotice } from "./change-notice.js";
import { draftVersion } from "./draft-version.js";
import { createIdentity } from "./identity.js";
import { createResponseToken } from "./response-token.js";

const { id } = data.form;
const token = createResponseToken(id);
const { pickFiles, sending } = createFiles(storedFiles(), document);

/** @type {(shown: Version, identity: ReturnType<typeof createIdentity>) => DraftStorage} */
function storageFor(shown, identity) {
  const [local, version] = [localDraft(id), draftVersion(shown)];
  return {
    ...local,
    carryOver,
    write: (text) => version.storeWith(() => local.write(text)),
    remove() {
      token.forgetOnPage();
      version.remove();
      local.remove();
    },
    clearOthers() {
      const putBack = [identity.clear(), local.clearOthers?.()];
      return () => {
        for (const one of putBack) one?.();
      };
    },
  };
}

/**
 * @param {Version} version
 * @param {{ contents: Contents, person: unknown }} [earlier] what was entered in the version before
 */
function show({ form, revision }, earlier) {
  const page = showAnswerPage(form, (locale) => {
    const identity = createIdentity(locale, token.forget, earlier?.person);
    return {
      trust: locale.t("trustServer"),
      action: locale.t("submit"),
      storage: withFilesFollowing(storageFor({ form, revision }, identity)),
      pickFiles,
      carried: earlier?.contents,
      lead: identity,
      outlet: {
        ...sending(locale, async (answers, upload) => {
          const person = identity.read();
          const own = { respondent_name: person.name, respondent_email: person.email, revision };
          const body = { ...own, response_token: token.forSending(person.name), ...answers };
          const { failure, rejection } = await request(locale, `/forms/${id}/answers`, withUpload(body, upload));
          if (!failure) token.forget();
          // The timeout lets the form on show finish with this try first.
          if (rejection?.current) setTimeout(moveTo, 0, rejection.current, "rejected_form_changed", person);
          if (failure && rejection?.answer_id) failure.reason = locale.t("rejected_closed_after_answering");
          return failure;
        }),
        afterSent: el("div", {}, el("a", { class: "btn", href: location.pathname }, locale.t("answerAgain"))),
      },
    };
  });

  /**
   * Shows a newer version with what the person has entered, under a notice that starts with `leadKey`.
   * @type {(current: Version, leadKey: string, person?: unknown) => void}
   */
  function moveTo(current, leadKey, person) {
    const before = { form, contents: page.contents() };
    const after = { form: current.form, contents: carriedOver(before.contents, form, current.form) };
    page.unmount();
    const { locale } = show(current, { contents: after.contents, person });
    const notice = changeNotice(locale, leadKey, before, after);
    // Inside the form, so that it goes when the answers have been sent.
    app.firstElementChild?.prepend(notice);
    bringUp(notice);
  }
  return { locale: page.locale, moveTo };
}

// A draft opens in the version in which it was written, and then moves on as an open page does.
const older = draftVersion(data).readIfOlder();
if (older) show(older).moveTo(data, "changedSinceDraft");
else show(data);
