// The page at / of `aqf serve`.

import { button, el, fill, setText } from "../../form/dom.js";
import { validate } from "../../format/definition.js";
import { app, data } from "../served/data.js";
import { labelled, linkBox } from "../served/fields.js";
import { remembered } from "../served/remembered.js";
import { request } from "../served/request.js";
import { locale, showPage, t } from "../served/shell.js";
import { createEditor } from "./editor.js";
import { importPanel, publicLinkPanel } from "./exchange.js";
import { createPreview } from "./preview.js";
import { problemList } from "./problem-list.js";
import { definitionOf, newWork } from "./work.js";

const memory = remembered("aqf-builder");
const unsaved = memory.read();
const work = unsaved?.version === 1 && Array.isArray(unsaved.questions) ? unsaved : newWork();

const trouble = el("p", { class: "alert", role: "status" });
const alert = el("div", { class: "alert danger", role: "alert", tabindex: -1 });
const key = el("input", { type: "password", autocomplete: "off" });
const preview = createPreview(work);
const editor = createEditor(work, () => {
  setText(trouble, memory.write(work) ? "" : t("notSaved"));
  preview.update();
});

let saving = false;
async function save() {
  const form = definitionOf(work);
  const { problems } = validate(form);
  if (problems) return fill(alert, ...problemList(t("checkInput"), problems)).focus();
  if (saving) return;
  saving = true;
  /** @type {Record<string, string>} */
  const headers = data.needsKey ? { authorization: `Bearer ${key.value.replace(/[^ -~]/g, "?")}` } : {};
  const result = await request(locale, "/forms", { body: { form, admin_email: work.adminEmail }, headers });
  saving = false;
  if (result.failure) return fill(alert, ...problemList(result.failure.reason, result.problems)).focus();
  memory.write(undefined);
  // A reload must not lose the admin link. It stays out of the address bar, from where people copy links to share.
  history.replaceState(result.reply, "");
  showSaved(result.reply);
}

function startAnother() {
  history.replaceState(null, "");
  location.reload();
}

/** @param {{ answer_url: string, admin_url: string }} links */
function showSaved(links) {
  /** @type {(name: string, url: string) => HTMLElement} */
  const panel = (name, url) => {
    const open = el(
      "a",
      { class: "btn", href: url, target: "_blank", "aria-label": `${t(name)}: ${t("openLink")}` },
      t("openLink"),
    );
    return el(
      "div",
      { class: "panel stack" },
      linkBox(t(name), url, open),
      el("p", { class: "hint" }, t(`${name}Hint`)),
    );
  };
  app.parentElement?.classList.remove("roomy");
  showPage(
    t("saved"),
    panel("answerLink", links.answer_url),
    panel("adminLink", links.admin_url),
    el("div", {}, button(t("newForm"), startAnother)),
  );
}

app.parentElement?.classList.add("roomy");
const controls = el(
  "div",
  { class: "stack wide" },
  editor.element,
  data.needsKey && labelled(t("createKey"), key),
  alert,
  el("div", {}, button(t("save"), save, "btn primary")),
  importPanel(editor),
  publicLinkPanel(editor),
);
if (history.state?.admin_url) showSaved(history.state);
else showPage(t("buildTitle"), trouble, el("div", { class: "split" }, controls, preview.element));
