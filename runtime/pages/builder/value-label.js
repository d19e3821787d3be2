/** @import { Question } from "../../format/model.js" */
/** @import { WorkQuestion, WorkValue } from "./model.js" */
import { readablePart } from "../../form/i18n/wording.js";
import { locale, t } from "../shared/shell.js";
import { optionNamed } from "./work.js";

/**
 * How the editor words a value that a condition or a suggestion names.
 * @type {(question: WorkQuestion, value: WorkValue) => string}
 */
export function labelOfValue(question, value) {
  if (typeof value === "object") return optionNamed(question, value)?.label ?? t("goneOption");
  if (value === "other" && question.other) return t("other");
  return readablePart(locale, /** @type {Question} */ ({ ...question, options: undefined }), value);
}
