// The 404 page. A form link lands here when its path is wrong, or when a mail scanner has turned its `#` into `%23`.
import { messages, tags } from "languages";
import { el, fill } from "../../form/dom.js";
import { createLocale } from "../../form/i18n/locale.js";
import { byId, setTitle } from "../shared/document.js";
import { chooseLanguages, setPageLanguage } from "../shared/language.js";
import { homeAddress } from "./address.js";

const languages = chooseLanguages(tags);
const { t } = createLocale(languages, messages[languages.tag]);

const home = homeAddress().pathname;

function rescue() {
  // A place in a page has no "=", brace or escape in its name.
  const [, mark, fragment] = /(%23|#)(.*[={%].*)/s.exec(location.href) ?? [];
  if (!fragment) return undefined;
  return el(
    "div",
    { class: "panel stack" },
    el("p", {}, t(mark === "#" ? "misplaced" : "escaped")),
    el("p", {}, el("a", { class: "btn primary", href: `${home}#${fragment}` }, t("openForm"))),
  );
}

function draw() {
  fill(
    byId("app"),
    el("h1", {}, t("notFound")),
    rescue(),
    el("p", {}, el("a", { href: home }, t("startPage"))),
    el("p", {}, el("a", { href: `${home}llms.txt` }, t("agentGuide"))),
  );
}

setPageLanguage(languages);
setTitle(t("notFound"));
addEventListener("hashchange", draw);
draw();
