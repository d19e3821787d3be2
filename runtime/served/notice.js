// A refusal, for a client that asked for a page.
import { t } from "../language.js";
import { el } from "../ui/dom.js";
import { data, showPage, startLanguage } from "./shell.js";

startLanguage();
showPage(t("refused"), el("p", { class: "alert danger", role: "alert" }, data.message));
