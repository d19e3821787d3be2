// The way back to what was made in this browser.
/** @import { Work } from "./work.js" */
import { el, fill, namedButton, setShown, setText } from "../../form/dom.js";
import { readableMoment } from "../../form/i18n/locale.js";
import { folded } from "../shared/fields.js";
import { madeForm, madeForms } from "../shared/made-forms.js";
import { locale, t } from "../shared/shell.js";
import { placeOf, unsavedWorks } from "./shelf.js";
import { createUndoBar } from "./undo-bar.js";

/** @param {Work} onShow */
function entriesBeside(onShow) {
  const saved = madeForms().map(([id, { title, adminLink, savedAt }]) => ({
    title,
    href: adminLink,
    time: savedAt,
    place: madeForm(id),
    isSaved: true,
  }));
  const unsaved = unsavedWorks()
    .filter(({ id, editing }) => id !== onShow.id && !editing)
    .map(({ id, title, changedAt }) => ({
      title: title.trim() || t("untitled"),
      href: `/?work=${id}`,
      time: changedAt,
      place: placeOf(id),
      isSaved: false,
    }));
  return [...saved, ...unsaved].sort((a, b) => b.time - a.time);
}

/** @param {Work} onShow */
export function formList(onShow) {
  const heading = el("span");
  const list = el("ul", { class: "stack made", tabindex: -1 });
  const undoBar = createUndoBar();
  const element = folded(heading, el("p", { class: "hint" }, t("yourFormsHint")), list, undoBar.element);

  /** @param {ReturnType<typeof entriesBeside>[number]} entry */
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
    const entries = entriesBeside(onShow);
    setText(heading, t("yourForms", { count: entries.length }));
    fill(list, ...entries.map(row));
    return entries.length;
  }
  setShown(element, draw());
  // Other tabs may have added to it.
  element.ontoggle = draw;
  return element;
}
