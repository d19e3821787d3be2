import { el } from "../../form/dom.js";
import { app, data } from "../shared/data.js";
import { linkBox, linkButton } from "../shared/fields.js";
import { madeForm } from "../shared/made-forms.js";
import { showPage, t } from "../shared/shell.js";

/** @type {(name: string, url: string) => HTMLElement} */
function linkPanel(name, url) {
  const attributes = { class: "btn", href: url, target: "_blank", "aria-label": `${t(name)}: ${t("openLink")}` };
  return el(
    "div",
    { class: "panel stack" },
    linkBox(t(name), url, el("a", attributes, t("openLink"))),
    el("p", { class: "hint" }, t(`${name}Hint`)),
  );
}

/** @param {{ id: string, answer_url: string, admin_url: string }} saved */
export function showSaved({ id, answer_url, admin_url }) {
  /** @type {(key: string, href: string) => HTMLElement} */
  const onward = (key, href) => el("div", {}, linkButton(t(key), href));
  app.parentElement?.classList.remove("roomy");
  if (data.start.edit) {
    showPage(t("changesSaved"), linkPanel("answerLink", answer_url), onward("toResults", admin_url));
    return;
  }
  showPage(
    t("saved"),
    linkPanel("answerLink", answer_url),
    !madeForm(id).read() && el("p", { class: "alert danger" }, t("onlyHere")),
    linkPanel("adminLink", admin_url),
    onward("newForm", "/?work=new"),
  );
}
