// Which work the page opens with.
/** @import { Form } from "../../format/model.js" */
/** @import { Work } from "./work.js" */
import { data } from "../shared/data.js";
import { t } from "../shared/shell.js";
import { contentOf } from "./definition.js";
import { unsavedWorks } from "./shelf.js";
import { newWork, withInner } from "./work.js";

/** @typedef {{ form: Form, revision: number, admin_email: string }} SavedVersion */

/** @param {SavedVersion} saved */
export const editOf = ({ form, revision, admin_email }) => ({
  ...contentOf(form, true),
  adminEmail: admin_email,
  editing: {
    id: form.id,
    revision,
    types: Object.fromEntries(withInner(form.questions).map(({ id, type }) => [id, type])),
  },
});

/** @returns {{ work: Work, isResumed: boolean, isChosen: boolean }} a chosen one is this tab's before it is changed */
export function startingWork() {
  const { edit, copy } = data.start;
  const asked = new URLSearchParams(location.search).get("work");
  const own = history.state?.work ?? asked;
  const unsaved = unsavedWorks().filter(({ editing }) => editing?.id === edit?.form.id);
  const resumed = own || copy ? unsaved.find(({ id }) => id === own) : unsaved[0];
  if (resumed) return { work: resumed, isResumed: true, isChosen: !!own };
  if (edit) return { work: newWork(editOf(edit)), isResumed: false, isChosen: false };
  const content = copy && { ...contentOf(copy), title: t("copyOf", { title: copy.title }) };
  return { work: newWork(content), isResumed: false, isChosen: !!copy };
}
