// The page of `aqf ask` and `aqf mcp`.
import { t } from "../language.js";
import { createSession } from "../session.js";
import { fill } from "../ui/dom.js";
import { formView } from "../ui/form-view.js";
import { createOutput } from "../ui/output.js";
import { createSender, showSent } from "./sender.js";
import { app, data, request, startLanguage } from "./shell.js";

const { form, sent } = data;
startLanguage(form.lang);

function showForm() {
  const view = new AbortController();
  // Another program may get this port tomorrow, and with it this origin's localStorage.
  const session = createSession(form, () => sessionStorage, view.signal);
  const sender = createSender(async (output) => {
    const { failure } = await request("POST", location.pathname, output);
    if (failure) return failure;
    view.abort();
    session.drafts.clear();
    showSent(form, output);
  }, createOutput(form));
  const onProceed = (/** @type {boolean} */ complete) => complete && sender.send();
  fill(
    app,
    formView(session, { trust: t("trustLocal"), action: t("sendAnswers"), outlet: sender, onProceed }, view.signal),
  );
}

if (sent) showSent(form, sent);
else showForm();
