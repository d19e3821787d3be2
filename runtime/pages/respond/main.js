// The page at /forms/ID of `aqf serve`.
/** @import { Form } from "../../format/model.js" */
/** @import { Contents, DraftStorage, Locale } from "../../form/model.js" */
import { bringUp, el } from "../../form/dom.js";
import { readable } from "../../form/i18n/wording.js";
import { showAnswerPage } from "../shared/answer-page.js";
import { app, data } from "../shared/data.js";
import { localDraft } from "../shared/drafts.js";
import { request } from "../shared/request.js";
import { carriedOver, carryOver, leftBehind } from "./carry-over.js";
import { createIdentity } from "./identity.js";
import { createResponseToken } from "./response-token.js";

const { id } = data.form;
const token = createResponseToken(id);

/** @type {(identity: ReturnType<typeof createIdentity>) => DraftStorage} */
function storageWith(identity) {
  const local = localDraft(id);
  return {
    ...local,
    carryOver,
    remove() {
      token.release();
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

/** @type {(locale: Locale, losses: ReturnType<typeof leftBehind>) => HTMLElement} */
function newsOfChange(locale, losses) {
  const lines = losses.map(({ question, input }) =>
    el("li", {}, el("b", {}, el("bdi", {}, question.label)), " – ", el("bdi", {}, readable(locale, question, input))),
  );
  return el(
    "div",
    { class: "alert danger stack", role: "alert", tabindex: -1 },
    el("p", {}, locale.t("rejected_form_changed")),
    lines.length > 0 && el("div", {}, locale.t("entriesGone"), el("ul", {}, ...lines)),
  );
}

/**
 * @param {{ form: Form, revision: number }} version
 * @param {{ contents: Contents, person: unknown }} [earlier] what was entered in the version before
 */
function show({ form, revision }, earlier) {
  const page = showAnswerPage(form, (locale) => {
    const identity = createIdentity(locale, earlier?.person);
    return {
      trust: locale.t("trustServer"),
      action: locale.t("submit"),
      storage: storageWith(identity),
      carried: earlier?.contents,
      lead: identity,
      outlet: {
        async send(answers) {
          const person = identity.read();
          const own = { respondent_name: person.name, respondent_email: person.email, revision };
          const body = { ...own, response_token: token.forSending(person.name), ...answers };
          const { failure, rejection } = await request(locale, `/forms/${id}/answers`, { body });
          if (!failure) token.spend();
          // Once the form on show has finished with this try.
          if (rejection?.current) setTimeout(moveTo, 0, rejection.current, person);
          return failure;
        },
        afterSent: el("div", {}, el("a", { class: "btn", href: location.pathname }, locale.t("answerAgain"))),
      },
    };
  });

  /** @type {(current: { form: Form, revision: number }, person: unknown) => void} */
  function moveTo(current, person) {
    const contents = carriedOver(page.contents(), form, current.form);
    const losses = leftBehind(page.contents(), contents, form);
    page.unmount();
    const news = newsOfChange(show(current, { contents, person }).locale, losses);
    // Inside the form, so that it goes when the answers have been sent.
    app.firstElementChild?.prepend(news);
    bringUp(news);
  }
  return page;
}

show(data);
