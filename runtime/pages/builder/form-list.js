// Lists the saved and unsaved forms that were made in this browser.
/** @import { Work } from "./model.js" */
import { el, fill, namedButton, setShown, setText } from "../../form/dom.js";
import { readableMoment } from "../../form/i18n/locale.js";
import { folded } from "../shared/fields.js";
import { madeForm, madeForms } from "../shared/made-forms.js";
import { locale, t } from "../shared/shell.js";
import { createUndoBar } from "./undo-bar.js";
import { storedWork, unsavedWorks } from "./unsaved-works.js";

/** @param {Work} current */
function otherForms(current) {
  const saved = madeForms().map(([id, { title, adminLink, savedAt }]) => ({
    title,
    href: adminLink,
    time: savedAt,
    place: madeForm(id),
    isSaved: true,
  }));
  const unsaved = unsavedWorks()
    .filter(({ id, editing }) => id !== current.id && !editing)
    .map(({ id, title, changedAt }) => ({
      title: title.trim() || t("untitled"),
      href: `/?work=${id}`,
      time: changedAt,
      place: storedWork(id),
      isSaved: false,
    }));
  return [...saved, ...unsaved].sort((a, b) => b.time - a.time);
}

/** @param {Work} current */
export function formList(current) {
  const heading = el("span");
  const list = el("ul", { class: "stack made", tabindex: -1 });
  const undoBar = createUndoBar();
  const element = folded(heading, el("p", { class: "hint" }, t("yourFormsHint")), list, undoBar.element);

  /** @param {ReturnType<typeof otherForms>[number]} form */
  function row({ title, href, time, place, isSaved }) {
    /** @param {unknown} value */
    function put(value) {
      place.write(value);
      draw();
      list.focus();
    }
    function remove() {
      const before = place.read();
      undoBar.add({ text: t(isSaved ? "forgotten" : "discarded", { title }), undo: () => put(before) });
      put(undefined);
    }
    const facts = [!isSaved && t("unsaved"), readableMoment(locale, time)].filter(Boolean).join(" · ");
    return el(
      "li",
      { class: "row spread" },
      el("div", {}, el("a", { href, dir: "auto" }, title), el("p", { class: "hint" }, facts)),
      namedButton(title, t(isSaved ? "forget" : "discard"), remove),
    );
  }

  function draw() {
    const forms = otherForms(current);
    setText(heading, t("yourForms", { count: forms.length }));
    fill(list, ...forms.map(row));
    return forms.length;
  }
  setShown(element, draw());
  // Other tabs may have added to it.
  element.ontoggle = draw;
  return element;
}
