// Why a request was turned down, for a client that asked for a page.
import { messages, tags } from "languages";
import { el } from "../../form/dom.js";
import { createLocale } from "../../form/i18n/locale.js";
import { data } from "../shared/data.js";
import { chooseLanguages, setPageLanguage } from "../shared/language.js";
import { showPage, t } from "../shared/shell.js";

/** Nothing went wrong: the person has only come too late. */
const NEWS = ["closed", "no_form"];

const languages = chooseLanguages(tags);
const own = createLocale(languages, messages[languages.tag]);
const key = `rejected_${data.code}`;

if (NEWS.includes(data.code)) {
  showPage(own.t(key));
  setPageLanguage(own);
} else {
  // A respondent may not read the server's language.
  const isForeign = own.tag !== data.lang && own.has(key);
  const translation = isForeign && el("p", { lang: own.tag, dir: own.direction }, own.t(key));
  showPage(
    t("refused"),
    el("div", { class: "alert danger stack", role: "alert" }, el("p", {}, data.message), translation),
  );
}
