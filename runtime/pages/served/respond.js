// The page at /forms/ID of `aqf serve`.
import { el } from "../../form/dom.js";
import { localDraft } from "../browser/drafts.js";
import { showAnswerPage } from "./answer-page.js";
import { data } from "./data.js";
import { createIdentity } from "./identity.js";
import { remembered } from "./remembered.js";
import { request } from "./request.js";

const { id } = data.form;
// Remembered until a send succeeds: after a lost reply and a reload, the server still knows the retry.
const pending = remembered(`aqf-sending:${id}`);
const retryKey = `${pending.read() ?? crypto.getRandomValues(new Uint32Array(4)).join("-")}`;

showAnswerPage((locale) => {
  const identity = createIdentity(locale);
  return {
    trust: locale.t("trustServer"),
    action: locale.t("submit"),
    storage: localDraft(id),
    lead: identity,
    outlet: {
      async send(answers) {
        pending.write(retryKey);
        const content = { body: { ...identity.read(), ...answers }, headers: { "idempotency-key": retryKey } };
        const { failure } = await request(locale, `/forms/${id}/answers`, content);
        if (!failure) pending.write(undefined);
        return failure;
      },
      afterSent: el("div", {}, el("a", { class: "btn", href: location.pathname }, locale.t("answerAgain"))),
    },
  };
});
