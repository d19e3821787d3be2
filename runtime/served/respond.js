// The page at /forms/ID of `aqf serve`.
import { t } from "../language.js";
import { createSession } from "../session.js";
import { el, fill } from "../ui/dom.js";
import { formView } from "../ui/form-view.js";
import { createIdentity } from "./identity.js";
import { kept } from "./kept.js";
import { createSender, showSent } from "./sender.js";
import { app, data, request, startLanguage } from "./shell.js";

const { form } = data;
startLanguage(form.lang);

const view = new AbortController();
const session = createSession(form, () => localStorage, view.signal);
const identity = createIdentity();
// Kept until a send succeeds: after a lost reply and a reload, the server still knows the retry.
const pending = kept(`aqf-sending:${form.id}`);
const retryKey = `${pending.read() ?? crypto.getRandomValues(new Uint32Array(4)).join("-")}`;

const sender = createSender(async (output) => {
  const faulty = identity.check();
  if (faulty) return void faulty.focus();
  pending.write(retryKey);
  const body = { ...identity.read(), ...output };
  const { failure } = await request("POST", `/forms/${form.id}/answers`, body, { "idempotency-key": retryKey });
  if (failure) return failure;
  view.abort();
  pending.write(undefined);
  session.drafts.clear();
  showSent(form, output, el("div", {}, el("a", { class: "btn", href: location.pathname }, t("answerAgain"))));
});

const onProceed = (/** @type {boolean} */ complete) => (complete ? sender.send() : identity.check());
const page = { trust: t("trustServer"), action: t("submit"), outlet: sender, onProceed, lead: identity.element };
fill(app, formView(session, page, view.signal));
