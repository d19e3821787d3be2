// Why a request was turned down, for a client that asked for a page.
import { el } from "../../form/dom.js";
import { data, showPage, t } from "./shell.js";

showPage(t("refused"), el("p", { class: "alert danger", role: "alert" }, data.message));
