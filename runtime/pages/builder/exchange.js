// Definitions in, public links out. The server reads and writes both, as `aqf` does.
/** @import { Editor } from "./editor.js" */

import { button, el, fill } from "../../form/dom.js";
import { MAX_BYTES } from "../../format/problems.js";
import { data } from "../shared/data.js";
import { folded, labelled, linkBox, textInput } from "../shared/fields.js";
import { request } from "../shared/request.js";
import { locale, t } from "../shared/shell.js";
import { contentOf, definitionOf } from "./definition.js";
import { problemList } from "./problem-list.js";
import { adminRoute } from "./saved-version.js";

/**
 * The server's reading of a definition, or undefined once `alert` says why there is none.
 * @param {string} path
 * @param {unknown} form
 * @param {HTMLElement} alert
 */
async function check(path, form, alert) {
  const { reply, failure, rejection } = await request(locale, path, { body: { form } });
  const problems = rejection?.problems;
  fill(alert, ...(failure ? problemList(problems?.length ? t("checkInput") : failure.reason, problems) : []));
  return reply;
}

/** @param {Editor} editor */
export function importPanel({ work, replace, remark }) {
  const box = el("textarea", { class: "code", rows: 3, dir: "ltr", spellcheck: "false" });
  const picker = el("input", { type: "file" });
  const alert = el("div", { class: "alert danger", role: "alert" });
  /** @param {string} text */
  async function take(text) {
    // For a saved form, the server gives matching questions and options the ids and values that hold their answers.
    const reply = await check(work.editing ? adminRoute(work.editing.id, "/check") : "/check", text, alert);
    if (!reply) return;
    replace(contentOf(reply.form, { isSaved: !!work.editing }), t("imported"));
    if (reply.warnings.length) remark(...problemList(t("importRemarks"), reply.warnings, "warning")).focus();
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

/** @param {string} text */
function isAddress(text) {
  try {
    return !!new URL(text);
  } catch {
    return false;
  }
}

/**
 * Undefined unless it can be a site's address.
 * @param {string} typed
 */
function siteAddress(typed) {
  const scheme = /^\s*(localhost|127\.0\.0\.1|\[::1\])([:/]|\s*$)/i.test(typed) ? "http://" : "https://";
  const text = typed.trim().replace(/^(?![a-z]+:\/\/)/i, scheme);
  if (/\s/.test(text) || !isAddress(text)) return undefined;
  const { protocol, hostname, username, origin, pathname } = new URL(text);
  const isSite = /^https?:$/.test(protocol) && /\..|^localhost$|^\[/.test(hostname) && !username;
  const path = pathname.replace(/\/+$/, "");
  // A folder's address needs its slash, and a page's must have none.
  return isSite ? origin + path + (path.endsWith(".html") ? "" : "/") : undefined;
}

/** @param {Editor} editor */
export function publicLinkPanel({ work, element }) {
  const result = el("div");
  const alert = el("div", { class: "alert danger", role: "alert" });
  const site = textInput(data.site, () => fill(result), { inputmode: "url", dir: "ltr" });
  // A link made earlier holds the form as it was then.
  element.addEventListener("focusin", () => fill(result));
  async function make() {
    const base = siteAddress(site.value);
    if (!base) return void fill(alert, t("badSite"));
    const reply = await check("/check", definitionOf(work), alert);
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
