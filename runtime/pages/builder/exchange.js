// Definitions in, public links out. The server reads and writes both, as `aqf` does.
/** @import { Editor } from "./editor.js" */

import { button, el, fill } from "../../form/dom.js";
import { MAX_BYTES } from "../../format/problems.js";
import { data } from "../served/data.js";
import { labelled, linkBox, textInput } from "../served/fields.js";
import { request } from "../served/request.js";
import { locale, t } from "../served/shell.js";
import { problemList } from "./problem-list.js";
import { definitionOf } from "./work.js";

/** @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
const folded = (title, ...content) =>
  el("details", { class: "panel" }, el("summary", {}, title), el("div", { class: "stack" }, ...content));

/**
 * The server's reading of a definition, or undefined once `alert` says why there is none.
 * @param {unknown} form
 * @param {HTMLElement} alert
 */
async function check(form, alert) {
  const { reply, failure, problems } = await request(locale, "/check", { body: { form } });
  fill(alert, ...(failure ? problemList(problems?.length ? t("checkInput") : failure.reason, problems) : []));
  return reply;
}

/** @param {Editor} editor */
export function importPanel({ work, redraw }) {
  const box = el("textarea", { class: "code", rows: 3, dir: "ltr", spellcheck: "false" });
  const picker = el("input", { type: "file" });
  const alert = el("div", { class: "alert danger", role: "alert" });
  /** @param {string} text */
  async function take(text) {
    const reply = await check(text, alert);
    if (!reply) return;
    const before = { description: undefined, lang: undefined, output: undefined, ...work };
    const { title, description, lang, output, questions } = reply.form;
    Object.assign(work, { title, description, lang, output, questions });
    redraw("title", { text: t("imported"), undo: () => Object.assign(work, before) });
  }
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > 2 * MAX_BYTES) return void fill(alert, t("problem_too_large"));
    // A file in another encoding would otherwise be imported with its accents lost.
    const text = await file
      .arrayBuffer()
      .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
      .catch(() => "");
    picker.value = "";
    take(text);
  };
  const action = el(
    "div",
    {},
    button(t("doImport"), () => take(box.value)),
  );
  return folded(t("import"), labelled(t("importText"), box), action, labelled(t("importFile"), picker), alert);
}

/** @param {Editor} editor */
export function publicLinkPanel({ work, element }) {
  const result = el("div");
  const alert = el("div", { class: "alert danger", role: "alert" });
  const site = textInput(data.site, () => fill(result), { inputmode: "url", dir: "ltr" });
  // A link made earlier holds the form as it was then.
  element.addEventListener("focusin", () => fill(result));
  async function make() {
    const reply = await check(definitionOf(work), alert);
    const base = site.value
      .trim()
      .replace(/^(?!https?:\/\/)/i, "https://")
      .replace(/\/*(#.*)?$/, "/");
    fill(result, reply && linkBox(t("publicLink"), `${base}#${reply.fragment}`));
  }
  const action = el("div", {}, button(t("makeLink"), make));
  return folded(
    t("asLink"),
    el("p", { class: "hint" }, t("publicLinkHint")),
    labelled(t("site"), site),
    action,
    alert,
    result,
  );
}
