/** @import { Editor } from "./editor.js" */
/** @import { Work } from "./model.js" */
import { button, el, fill, setText } from "../../form/dom.js";
import { validate } from "../../format/definition/index.js";
import { data } from "../shared/data.js";
import { labelled } from "../shared/fields.js";
import { request } from "../shared/request.js";
import { newSecret } from "../shared/secret.js";
import { locale, t } from "../shared/shell.js";
import { definitionOf } from "./definition.js";
import { problemList } from "./problem-list.js";
import { adminRoute, catchUpOnAnswers, fetchSavedVersion } from "./saved-version.js";

/**
 * Sending the same work again, even changed, never makes a second form.
 * @type {(work: Work, createKey: string) => ReturnType<typeof request>}
 */
async function send(work, createKey) {
  const { editing, token } = work;
  const body = { form: definitionOf(work), admin_email: work.adminEmail };
  if (editing) {
    // The editor has said which questions keep their answers, so the server must not match any others.
    const edit = { ...body, revision: editing.revision, match_by_id: true };
    return request(locale, adminRoute(editing.id), {
      method: "PUT",
      body: edit,
      headers: { "idempotency-key": token },
    });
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
 * @param {() => HTMLElement} page.loadButton
 * @param {() => void} page.onNewAnswers
 * @param {(reply: any) => void} page.onSaved
 */
export function createSaving({ work }, { hold, loadButton, onNewAnswers, onSaved }) {
  const alert = el("div", { class: "alert danger stack", role: "alert", tabindex: -1 });
  const key = el("input", { type: "password", autocomplete: "off" });
  const action = t(work.editing ? "saveChanges" : "save");
  const saveButton = button(action, save, "btn primary");
  let isListingProblems = false;

  /** Shows the work's problems, and returns whether it has any. */
  function listProblems() {
    const { problems } = validate(definitionOf(work));
    const lines = problems ? problemList(t("checkInput"), problems) : [];
    // An unchanged list must not be read out again with each key.
    if (lines.map((line) => line.textContent).join("") !== alert.textContent) fill(alert, ...lines);
    isListingProblems = !!problems;
    return isListingProblems;
  }

  /**
   * An option keeps its value only if it has votes, and people may have voted while the editor was open.
   * @returns {ReturnType<typeof request>}
   */
  async function sendWithLatestAnswers() {
    if (work.editing) {
      const { reply, failure } = await fetchSavedVersion(work.editing.id);
      // Nothing was sent yet, so there is no doubt about whether it was saved.
      if (failure) return { failure: { ...failure, isUncertain: false } };
      catchUpOnAnswers(work.editing, reply);
      onNewAnswers();
    }
    return send(work, key.value);
  }

  async function save() {
    if (listProblems()) return alert.focus();
    hold(true);
    setText(saveButton, t("saving"));
    const { reply, failure, rejection } = await sendWithLatestAnswers();
    setText(saveButton, action);
    hold(false);
    if (!failure) return onSaved(reply);
    const advice = failure.isUncertain && el("p", {}, t("maybeSaved"));
    const wayOn = rejection?.current && loadButton();
    fill(alert, ...problemList(failure.reason, rejection?.problems), advice, wayOn).focus();
  }

  return {
    elements: [data.needsKey && !work.editing && labelled(t("createKey"), key), alert, el("div", {}, saveButton)],
    /** After a change, updates the list of problems, or removes the message about the last try. */
    followChange: () => void (isListingProblems ? listProblems() : fill(alert)),
  };
}
