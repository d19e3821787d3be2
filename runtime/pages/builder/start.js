// Which work the page opens with.
/** @import { Work } from "./model.js" */
import { data } from "../shared/data.js";
import { t } from "../shared/shell.js";
import { contentOf } from "./definition.js";
import { catchUpOnAnswers, editOf } from "./saved-version.js";
import { unsavedWorks } from "./unsaved-works.js";
import { newWork } from "./work.js";

/**
 * `isChosen` means that the person asked for this work, so this tab stores it as its own before any change.
 * @returns {{ work: Work, isResumed: boolean, isChosen: boolean }}
 */
export function startingWork() {
  const { edit, copy } = data.start;
  const asked = new URLSearchParams(location.search).get("work");
  const own = history.state?.work ?? asked;
  const unsaved = unsavedWorks().filter(({ editing }) => editing?.id === edit?.form.id);
  const resumed = own || copy ? unsaved.find(({ id }) => id === own) : unsaved[0];
  if (resumed?.editing) catchUpOnAnswers(resumed.editing, edit);
  if (resumed) return { work: resumed, isResumed: true, isChosen: !!own };
  if (edit) return { work: newWork(editOf(edit)), isResumed: false, isChosen: false };
  const content = copy && { ...contentOf(copy, { isSaved: true }), title: t("copyOf", { title: copy.title }) };
  return { work: newWork(content), isResumed: false, isChosen: !!copy };
}
