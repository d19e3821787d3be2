/** @import { FileStorage } from "../../form/model.js" */
/** @import { Work } from "./model.js" */
import { el, fill } from "../../form/dom.js";
import { createFiles } from "../../form/files/index.js";
import { mountForm } from "../../form/mount.js";
import { validate } from "../../format/definition/index.js";
import { announce } from "../shared/document.js";
import { localeFor, t } from "../shared/shell.js";
import { definitionOf } from "./definition.js";
import { problemList } from "./problem-list.js";

/** @returns {FileStorage} */
function filesInMemory() {
  /** @type {Blob[]} */
  const blobs = [];
  return {
    add: async (blob) => ({ id: `${blobs.push(blob) - 1}`, isSaved: true }),
    get: async (id) => blobs[Number(id)],
  };
}

/**
 * The form as respondents will see it, from the same code.
 * @param {Work} work
 */
export function createPreview(work) {
  const content = el("div");
  const { pickFiles } = createFiles(filesInMemory(), content);
  /** @type {ReturnType<typeof mountForm> | undefined} */
  let mounted;
  function update() {
    mounted?.unmount();
    const { form, problems } = validate(definitionOf(work, "…"));
    mounted = form && mountForm(content, form, { locale: localeFor(form), idPrefix: "preview-", announce, pickFiles });
    if (problems) fill(content, el("div", { class: "alert danger" }, ...problemList(t("checkInput"), problems)));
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
