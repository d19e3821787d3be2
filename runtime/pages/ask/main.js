// The page of `aqf ask` and `aqf mcp`, on this computer or through `aqf serve`.

import { showAnswerPage } from "../shared/answer-page.js";
import { byHand } from "../shared/by-hand.js";
import { data } from "../shared/data.js";
import { hasLocalDraft, localDraft } from "../shared/drafts.js";
import { request } from "../shared/request.js";
import { newSecret } from "../shared/secret.js";

// Tells a retry from somebody else's answers.
const headers = { "idempotency-key": newSecret() };

// An agent that asks again uses a new address, and often a new id, so the title is what finds the earlier draft.
// Drafts of version 1 lie under the address.
const draftName = hasLocalDraft(location.pathname) ? location.pathname : `ask:${data.form.title}`;

showAnswerPage(data.form, (locale) => ({
  trust: locale.t(data.trust),
  action: locale.t("sendAnswers"),
  sent: data.sent ?? undefined,
  // The drafts of other forms mostly lie under other ports, out of reach of "Clear all".
  storage: { ...localDraft(draftName), request: location.pathname, clearOthers: undefined },
  outlet: {
    send: async (body) => (await request(locale, location.pathname, { body, headers })).failure,
    byHand,
  },
}));
