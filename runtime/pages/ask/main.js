// The page of `aqf ask` and `aqf mcp`, on this computer or through `aqf serve`.

import { showAnswerPage } from "../shared/answer-page.js";
import { byHand } from "../shared/by-hand.js";
import { data } from "../shared/data.js";
import { localDraft } from "../shared/drafts.js";
import { request } from "../shared/request.js";
import { newSecret } from "../shared/secret.js";

// Tells a retry from somebody else's answers.
const headers = { "idempotency-key": newSecret() };

showAnswerPage(data.form, (locale) => ({
  trust: locale.t(data.trust),
  action: locale.t("sendAnswers"),
  sent: data.sent ?? undefined,
  // Each asking has an address and a draft of its own. Those of other commands mostly lie under other ports, out of reach.
  storage: { ...localDraft(location.pathname), clearOthers: undefined },
  outlet: {
    send: async (body) => (await request(locale, location.pathname, { body, headers })).failure,
    byHand,
  },
}));
