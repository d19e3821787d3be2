// What the admin can do with the form itself.
import { button, el, setText } from "../../form/dom.js";
import { data } from "../shared/data.js";
import { linkBox, linkButton } from "../shared/fields.js";
import { madeForm } from "../shared/made-forms.js";
import { showPage, t } from "../shared/shell.js";
import { call, route, SAME_RESPONSES } from "./admin.js";

export function formPanel() {
  let { isClosed } = data;
  const status = el("p", { class: "alert", role: "status" });
  const toggle = button("", async () => {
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
      `${data.publicOrigin ?? location.origin}/forms/${data.id}`,
      linkButton(t("downloadCsv"), route("/answers.csv", SAME_RESPONSES)),
      linkButton(t("downloadJson"), route("/answers.json", SAME_RESPONSES)),
    ),
    el(
      "div",
      { class: "row" },
      linkButton(t("editForm"), route("/edit")),
      linkButton(t("copyForm"), `/?copy=${data.id}`),
      toggle,
    ),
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
