// The page of `aqf ask` and `aqf mcp`, on this computer or through `aqf serve`.
import { byHand } from "../browser/by-hand.js";
import { localDraft } from "../browser/drafts.js";
import { showAnswerPage } from "./answer-page.js";
import { data } from "./data.js";
import { request } from "./request.js";
import { newSecret } from "./secret.js";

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
