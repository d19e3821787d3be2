/** @import { Control, ControlContext, TypeView } from "../model.js" */
import { el } from "../dom.js";

/**
 * For a page that cannot send files. The person says that they will attach them in the chat.
 * @type {(context: ControlContext) => Control}
 */
function promiseToAttach({ locale: { t } }) {
  const box = el("input", { type: "checkbox" });
  return {
    element: el(
      "div",
      { class: "stack" },
      el("p", { class: "hint" }, t("cannotSendFiles")),
      el("label", { class: "choice" }, box, t("willAttach")),
    ),
    grouped: true,
    read: () => (box.checked ? { value: [], attach: true } : { value: [] }),
    // A form that has closed may still hold files, which now have to be attached too.
    write({ attach, files }) {
      box.checked = !!(attach || files);
    },
  };
}

/** @type {TypeView} */
export const file = {
  control: (question, context) => context.pickFiles?.(question, context) ?? promiseToAttach(context),
  faultKeys: { too_few: "fewFiles", too_many: "manyFiles", not_image: "onlyPictures" },
};
