// What the admin can do with the form itself.
import { button, el, setText } from "../../form/dom.js";
import { data } from "../served/data.js";
import { linkBox } from "../served/fields.js";
import { madeForm } from "../served/made-forms.js";
import { showPage, t } from "../served/shell.js";
import { call, route, SAME_RESPONSES } from "./admin.js";

/** @type {(key: string, href: string) => HTMLElement} */
const link = (key, href) => el("a", { class: "btn", href }, t(key));

export function formPanel() {
  let { isClosed } = data;
  const status = el("p", { class: "alert", role: "status" });
  const toggle = button("", async (tap) => {
    if (tap.detail > 1) return;
    const isWanted = !isClosed;
    if (await call(isWanted ? "PUT" : "DELETE", "/closed")) isClosed = isWanted;
    show();
  });
  function show() {
    setText(status, isClosed ? t("isClosed") : "");
    setText(toggle, t(isClosed ? "reopenForm" : "closeForm"));
  }
  show();
  return el(
    "div",
    { class: "panel stack" },
    linkBox(
      t("answerLink"),
      `${location.origin}/forms/${data.id}`,
      link("downloadCsv", route("/answers.csv", SAME_RESPONSES)),
      link("downloadJson", route("/answers.json", SAME_RESPONSES)),
    ),
    el("div", { class: "row" }, link("editForm", route("/edit")), link("copyForm", `/?copy=${data.id}`), toggle),
    status,
  );
}

export function deleteButton() {
  async function remove() {
    if (!confirm(t("confirmForm")) || !(await call("DELETE", ""))) return;
    madeForm(data.id).write(undefined);
    showPage(t("formDeleted"));
  }
  return el("div", {}, button(t("deleteForm"), remove, "btn primary danger"));
}
