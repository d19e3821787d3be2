// The page of a relay. It is the same for every ask: the link's secret finds the form, and decrypts it.
/** @import { Failure } from "../../form/model.js" */
/** @import { Cipher, FormContent } from "./cipher.js" */
/** @import { Journal } from "./journal.js" */
import { messages, tags } from "languages";
import { button, el, fill } from "../../form/dom.js";
import { createLocale } from "../../form/i18n/locale.js";
import { validate } from "../../format/definition/index.js";
import { showNotice } from "../shared/closed-form.js";
import { app, data } from "../shared/data.js";
import { chooseLanguages, setPageLanguage } from "../shared/language.js";
import { tidyFiles } from "../shared/stored-files.js";
import { agentHasOpened, goToSequel } from "./arrival.js";
import { callsFor, whyClosed } from "./calls.js";
import { createFormView } from "./form-view.js";
import { openJournal, removeOldJournals } from "./journal.js";
import { cipherOfLink } from "./link.js";

// The relay does not know the form's language, so the page brings them all.
data.messages = messages;
const languages = chooseLanguages(tags);
/** For all that is said without a form. */
const locale = createLocale(languages, messages[languages.tag]);
const { t } = locale;

/** @param {Failure} failure */
function showFailure({ reason, canRetry }) {
  const retry = button(t("sendAgain"), () => location.reload(), "btn primary");
  showNotice(locale, reason, canRetry ? el("div", {}, retry) : undefined);
}

/** @type {(cipher: Cipher, journal: Journal) => Promise<void>} */
async function showAsk(cipher, journal) {
  const calls = callsFor(locale, cipher.id);
  const { reply: state, failure, rejection } = await calls.look();
  if (failure && rejection?.error !== "no_ask") return showFailure(failure);

  /** @param {FormContent} [content] */
  function viewOf(content) {
    const { form } = content ? validate(content.definition) : {};
    return (
      form && content && createFormView({ cipher, journal, reopen: () => showAsk(cipher, journal) }, form, content)
    );
  }
  const { form: kept, attempts } = journal.read();
  let view;
  if (state?.status === "open") {
    const { reply: parts = [], failure } = await calls.formParts(state.formParts);
    if (failure) return showFailure(failure);
    view = viewOf(await cipher.openForm(parts).catch(() => undefined));
    if (!view) return showNotice(locale, t("damagedForm"));
  } else view = viewOf(kept);

  const own = journal.winningAttempt(state);
  if (own && state) {
    if (view && own.answers) return view.showSent(own, state);
    goToSequel(state, own);
    return showNotice(
      locale,
      t("thanks"),
      el("p", { class: "alert" }, t(agentHasOpened(own, state) ? "received" : "stored")),
    );
  }

  // The agent rejected these, or never came for them.
  const lost = attempts.filter(({ id, answers }) => answers && (!state || state.rejected.includes(id)));
  if (view && lost.length) {
    view.takeBack(lost[lost.length - 1]);
    journal.update({ attempts: attempts.filter((attempt) => !lost.includes(attempt)) });
  }
  if (state?.status === "open") return view?.showOpen(state, lost.length > 0);
  const key = whyClosed(state);
  if (view?.hasWork()) view.showEnded(key);
  else showNotice(locale, t(key));
}

async function start() {
  setPageLanguage(locale);
  fill(app, el("p", { class: "hint", role: "status" }, t("opening")));
  if (location.hash && !crypto.subtle) return showNotice(locale, t("needsHttps"));
  const cipher = await cipherOfLink(location);
  if (!cipher) return showNotice(locale, t("rejected_no_form"));
  removeOldJournals();
  tidyFiles();
  await showAsk(cipher, openJournal(cipher.id));
}

// Links differ only in their fragment, so the browser does not load another one by itself.
addEventListener("hashchange", () => location.reload());
start();
