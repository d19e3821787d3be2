// The page that `aqf file` writes. Like the public site, it holds no code that can reach the network.
import { messages } from "languages";
import { showAnswerPage } from "../shared/answer-page.js";
import { byHand } from "../shared/by-hand.js";
import { data } from "../shared/data.js";
import { localDraft } from "../shared/drafts.js";

// No server has chosen languages for it, so it brings them all.
data.messages = messages;

showAnswerPage(data.form, ({ t }) => ({
  trust: t("trust"),
  action: t("prepare"),
  storage: localDraft(data.form.id),
  outlet: { byHand },
}));
