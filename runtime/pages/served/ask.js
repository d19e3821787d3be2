// The page of `aqf ask` and `aqf mcp`.
import { byHand } from "../browser/by-hand.js";
import { localDraft } from "../browser/drafts.js";
import { showAnswerPage } from "./answer-page.js";
import { data } from "./data.js";
import { request } from "./request.js";

showAnswerPage((locale) => ({
  trust: locale.t("trustLocal"),
  action: locale.t("sendAnswers"),
  sent: data.sent ?? undefined,
  // Each asking has an address and a draft of its own. Those of other commands lie under other ports, out of reach.
  storage: { ...localDraft(location.pathname), clearOthers: undefined },
  outlet: {
    send: async (body) => (await request(locale, location.pathname, { body })).failure,
    byHand,
  },
}));
