// Why a request was turned down, for a client that asked for a page.
import { messages, tags } from "languages";
import { el } from "../../form/dom.js";
import { createLocale } from "../../form/locale.js";
import { chooseLanguages } from "../browser/language.js";
import { data } from "./data.js";
import { showPage, t } from "./shell.js";

const languages = chooseLanguages(tags);
const own = createLocale(languages, messages[languages.tag]);
// A respondent may not read the server's language.
const key = `rejected_${data.code}`;
const translation = own.tag !== data.lang && own.has(key) && el("p", { lang: own.tag, dir: own.direction }, own.t(key));

showPage(
  t("refused"),
  el("div", { class: "alert danger stack", role: "alert" }, el("p", {}, data.message), translation),
);
