// The page that `aqf file` writes. Like the public site, it holds no code that can reach the network.
import { messages } from "languages";
import { byHand } from "../browser/by-hand.js";
import { localDraft } from "../browser/drafts.js";
import { showAnswerPage } from "./answer-page.js";
import { data } from "./data.js";

// No server has chosen languages for it, so it brings them all.
data.messages = messages;

showAnswerPage(data.form, ({ t }) => ({
  trust: t("trust"),
  action: t("prepare"),
  storage: localDraft(data.form.id),
  outlet: { byHand },
}));
