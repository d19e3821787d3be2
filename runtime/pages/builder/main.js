// The pages at / and /forms/ID/edit of `aqf serve`.

import { button, el, setText } from "../../form/dom.js";
import { readableMoment } from "../../form/i18n/locale.js";
import { keepSteady } from "../../form/steady.js";
import { app, data } from "../shared/data.js";
import { linkButton } from "../shared/fields.js";
import { madeForm } from "../shared/made-forms.js";
import { locale, showPage, t } from "../shared/shell.js";
import { createEditEffects } from "./edit-effects.js";
import { createEditor } from "./editor.js";
import { importPanel, publicLinkPanel } from "./exchange.js";
import { formList } from "./form-list.js";
import { createPreview } from "./preview.js";
import { editOf, fetchSavedVersion } from "./saved-version.js";
import { showSaved } from "./saved-view.js";
import { createSaving } from "./saving.js";
import { startingWork } from "./start.js";
import { createAutosave } from "./unsaved-works.js";

function showBuilder() {
  const { work, isResumed, isChosen } = startingWork();
  const autosave = createAutosave(work);
  const trouble = el("p", { class: "alert", role: "status" });
  const store = () => setText(trouble, autosave.store() ? "" : t("notSaved"));
  const preview = createPreview(work);
  const effects = createEditEffects(work);
  const editor = createEditor(work, () => {
    work.changedAt = Date.now();
    store();
    preview.update();
    effects.update();
    saving.followChange();
  });

  /** The version is fetched at the tap, since the form may have been edited again while the button was on show. */
  function loadButton() {
    const failure = el("p", { class: "error", role: "alert" });
    async function load() {
      controls.inert = true;
      const result = await fetchSavedVersion(data.start.edit.form.id);
      controls.inert = false;
      if (result.failure) return setText(failure, result.failure.reason);
      editor.replace(editOf(result.reply), t("loaded"));
      autosave.drop();
    }
    return el("div", {}, button(t("loadSaved"), load), failure);
  }

  const saving = createSaving(editor, {
    loadButton,
    onNewAnswers() {
      store();
      effects.update();
    },
    // What is typed while the reply is on its way would be lost.
    hold(isSaving) {
      if (isSaving) store();
      controls.inert = isSaving;
    },
    onSaved(reply) {
      autosave.drop();
      const listed = madeForm(reply.id);
      if (!work.editing || listed.read())
        listed.write({ title: work.title, adminLink: reply.admin_url, savedAt: Date.now() });
      // A reload must not lose the admin link. It stays out of the address bar, from where people copy links to share.
      history.replaceState(reply, "");
      showSaved(reply);
    },
  });

  if (isChosen) store();
  if (isResumed) {
    const startNew = el("div", {}, linkButton(t("startNew"), "/?work=new"));
    const when = readableMoment(locale, work.changedAt);
    editor.remark(el("p", {}, t("resumed", { when })), work.editing ? loadButton() : startNew);
  }
  const controls = el(
    "div",
    { class: "stack wide" },
    work.editing ? el("p", { class: "hint" }, t("editHint")) : formList(work),
    editor.element,
    effects.element,
    ...saving.elements,
    importPanel(editor),
    publicLinkPanel(editor),
  );
  app.parentElement?.classList.add("roomy");
  showPage(
    t(work.editing ? "editTitle" : "buildTitle"),
    trouble,
    el("div", { class: "split" }, controls, preview.element),
  );
}

keepSteady(app);
if (history.state?.admin_url) showSaved(history.state);
else showBuilder();
// Else a link to this very address would only reload it, and bring the same work back.
if (!data.start.edit) history.replaceState(history.state, "", "/");
