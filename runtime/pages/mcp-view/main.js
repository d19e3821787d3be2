// The form inside a chat, for hosts of MCP Apps.
/** @import { Asking } from "./asking.js" */
import { messages } from "languages";
import { createLocale } from "../../form/i18n/locale.js";
import { app, data } from "../shared/data.js";
import { chooseLanguages, setPageLanguage } from "../shared/language.js";
import { followHost, reportHeight } from "./appearance.js";
import { notice, openAsking } from "./asking.js";
import { connect, contentOf, listen } from "./bridge.js";
import { openLinkThroughHost } from "./ways-out.js";

const RESULT_PATIENCE_MS = 15_000;

/** @type {{ hostCapabilities: any, hostContext: any }} */
let host;
/** @type {Asking} */
let asking;
/** @type {string | undefined} */
let handle;

/** @param {Asking} next */
function show(next) {
  asking = next;
  const ofPerson = [host.hostContext.locale ?? [], navigator.languages].flat();
  const languages = chooseLanguages(Object.keys(messages), asking.form, undefined, ofPerson);
  const locale = createLocale(languages, { ...data.messages[languages.tag], ...messages[languages.tag] });
  setPageLanguage(locale);
  asking.show(app, locale);
}

function showNoForm() {
  if (!handle) show(notice("noForm"));
}

listen("ui/notifications/tool-result", async (result) => {
  const opened = contentOf(result);
  if (!opened?.handle) return showNoForm();
  // Hosts may repeat a result, which must not disturb the person.
  if (opened.handle === handle) return;
  handle = opened.handle;
  const next = await openAsking(opened, host);
  if (opened.handle === handle) show(next);
});

// Once the form is open, this can only be about a later call, such as a wait.
listen("ui/notifications/tool-cancelled", showNoForm);

listen("ui/notifications/host-context-changed", (change) => {
  const localeBefore = host.hostContext.locale;
  Object.assign(host.hostContext, change);
  followHost(host.hostContext);
  if (host.hostContext.locale !== localeBefore) show(asking);
});

listen("ui/resource-teardown", () => asking.flush?.());

app.addEventListener("click", openLinkThroughHost);

connect((greeting) => {
  host = greeting;
  followHost(host.hostContext);
  show(notice("opening"));
  // A host that has been reloaded may never send the result again. A late one is still shown.
  setTimeout(showNoForm, RESULT_PATIENCE_MS);
}).then(reportHeight);
