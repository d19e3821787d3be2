// The page of `aqf ask` and `aqf mcp` on this computer.

import { showAnswerPage } from "../shared/answer-page.js";
import { byHand } from "../shared/by-hand.js";
import { data } from "../shared/data.js";
import { draftOfAsking } from "../shared/drafts.js";
import { request } from "../shared/request.js";

showAnswerPage(data.form, (locale) => ({
  trust: locale.t("trustLocal"),
  action: locale.t("sendAnswers"),
  sent: data.sent ?? undefined,
  // The drafts of other forms mostly lie under other ports, out of reach of "Clear all".
  storage: { ...draftOfAsking(location.pathname, data.form), clearOthers: undefined },
  outlet: {
    async send(body) {
      const { failure, rejection } = await request(locale, location.pathname, { body });
      return failure && { ...failure, earlier: rejection?.current };
    },
    byHand,
  },
}));
