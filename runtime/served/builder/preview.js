/** @import { Work } from "./work.js" */
import { validate } from "../../format/definition.js";
import { t } from "../../language.js";
import { createSession } from "../../session.js";
import { createCardList } from "../../ui/card-list.js";
import { description } from "../../ui/description.js";
import { authored, el, fill } from "../../ui/dom.js";
import { problemList } from "./problem-list.js";
import { definitionOf } from "./work.js";

/** Answers tried in the preview are no draft. */
const NO_STORAGE = /** @type {any} */ ({ getItem: () => null, setItem() {} });

/**
 * The form as respondents will see it, from the same code.
 * @param {Work} work
 */
export function createPreview(work) {
  const content = el("div", { class: "stack wide" });
  let view = new AbortController();
  function update() {
    view.abort();
    view = new AbortController();
    const { form, problems } = validate(definitionOf(work, "…"));
    if (!form)
      return void fill(content, el("div", { class: "alert danger" }, ...problemList(t("checkInput"), problems)));
    const cards = createCardList(
      createSession(form, () => NO_STORAGE, view.signal),
      view.signal,
    );
    fill(content, authored("h2", form.title), description(form.description), cards.element);
  }
  update();
  const element = el(
    "section",
    { class: "preview stack", "aria-label": t("preview") },
    el("p", { class: "hint" }, t("preview")),
    content,
  );
  return { element, update };
}
