// The page of `aqf ask` and `aqf mcp` on this computer.

import { createFiles } from "../../form/files/index.js";
import { showAnswerPage } from "../shared/answer-page.js";
import { byHand } from "../shared/by-hand.js";
import { closeForm } from "../shared/closed-form.js";
import { data } from "../shared/data.js";
import { draftOfAsking } from "../shared/drafts.js";
import { request, withUpload } from "../shared/request.js";
import { storedFiles, withFilesFollowing } from "../shared/stored-files.js";

// The drafts of other forms mostly lie under other ports, out of reach of "Clear all".
const storage = withFilesFollowing({ ...draftOfAsking(location.pathname, data.form), clearOthers: undefined });
const { pickFiles, sending } = createFiles(storedFiles(), document);

const page = showAnswerPage(data.form, (locale) => ({
  trust: locale.t("trustLocal"),
  action: locale.t("sendAnswers"),
  sent: data.sent ?? undefined,
  storage,
  pickFiles,
  outlet: {
    ...sending(locale, async (answers, upload) => {
      const { reply, failure, rejection } = await request(locale, location.pathname, withUpload(answers, upload));
      // The program asks again. The timeout lets this form remove its draft first.
      if (reply?.sequel) setTimeout(() => location.replace(new URL(reply.sequel).pathname));
      return failure && { ...failure, earlier: rejection?.current };
    }),
    byHand,
  },
}));

async function awaitWithdrawal() {
  const patienceMs = 2 ** 31 - 1;
  const { rejection } = await request(page.locale, `${location.pathname}/withdrawal`, { method: "GET", patienceMs });
  if (rejection && rejection.error !== "not_found") closeForm(page, data.form, storage, `rejected_${rejection.error}`);
}
if (data.isWatched) awaitWithdrawal();
