/** @import { Editor } from "./editor.js" */
/** @import { SavedVersion } from "./start.js" */
/** @import { Work } from "./work.js" */
import { button, el, fill, setText } from "../../form/dom.js";
import { validate } from "../../format/definition/index.js";
import { data } from "../shared/data.js";
import { labelled } from "../shared/fields.js";
import { request } from "../shared/request.js";
import { newSecret } from "../shared/secret.js";
import { locale, t } from "../shared/shell.js";
import { definitionOf } from "./definition.js";
import { problemList } from "./problem-list.js";

/**
 * Sending the same work again, even changed, never makes a second form.
 * @type {(work: Work, createKey: string) => ReturnType<typeof request>}
 */
async function send(work, createKey) {
  const { editing, token } = work;
  const body = { form: definitionOf(work), admin_email: work.adminEmail };
  if (editing) {
    const content = { body: { ...body, revision: editing.revision }, headers: { "idempotency-key": token } };
    return request(locale, `/forms/${editing.id}${location.search}`, { method: "PUT", ...content });
  }
  const headers = data.needsKey ? { authorization: `Bearer ${createKey.replace(/[^ -~]/g, "?")}` } : undefined;
  const result = await request(locale, "/forms", { body: { ...body, admin_token: token }, headers });
  // The earlier try has been put to use since, so this is a form of its own.
  return result.rejection?.error === "token_used"
    ? send(Object.assign(work, { token: newSecret() }), createKey)
    : result;
}

/**
 * @param {Editor} editor
 * @param {object} page
 * @param {(isSaving: boolean) => void} page.hold
 * @param {(version: SavedVersion) => HTMLElement} page.loadButton
 * @param {(reply: any) => void} page.onSaved
 */
export function createSaving({ work }, { hold, loadButton, onSaved }) {
  const alert = el("div", { class: "alert danger stack", role: "alert", tabindex: -1 });
  const key = el("input", { type: "password", autocomplete: "off" });
  const action = t(work.editing ? "saveChanges" : "save");
  const saveButton = button(action, save, "btn primary");
  let isListingProblems = false;

  /** Whether there are any. */
  function listProblems() {
    const { problems } = validate(definitionOf(work));
    const lines = problems ? problemList(t("checkInput"), problems) : [];
    // An unchanged list must not be read out again with each key.
    if (lines.map((line) => line.textContent).join("") !== alert.textContent) fill(alert, ...lines);
    isListingProblems = !!problems;
    return isListingProblems;
  }

  async function save() {
    if (listProblems()) return alert.focus();
    hold(true);
    setText(saveButton, t("saving"));
    const { reply, failure, rejection } = await send(work, key.value);
    setText(saveButton, action);
    hold(false);
    if (!failure) return onSaved(reply);
    const advice = failure.isUncertain && el("p", {}, t("maybeSaved"));
    const wayOn = rejection?.current && loadButton(rejection.current);
    fill(alert, ...problemList(failure.reason, rejection?.problems), advice, wayOn).focus();
  }

  return {
    elements: [data.needsKey && !work.editing && labelled(t("createKey"), key), alert, el("div", {}, saveButton)],
    /** What was said of the work as it was must not stay. */
    followChange: () => void (isListingProblems ? listProblems() : fill(alert)),
  };
}
