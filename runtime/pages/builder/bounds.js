// Limits are typed as respondents type numbers.
/** @import { Bound, Fault, Question } from "../../format/model.js" */
/** @import { Content, WorkQuestion } from "./model.js" */
import { viewOf } from "../../form/controls/index.js";
import { number, separatorsOf } from "../../format/types/number.js";
import { data } from "../shared/data.js";

/** @param {Content} work */
const languagesOf = ({ lang }) => [lang ?? data.lang, navigator.language];

/**
 * As a definition spells it.
 * @type {(work: Content, question: WorkQuestion, key: "min" | "max") => Bound | Fault | undefined}
 */
export function readBound(work, question, key) {
  const typed = question[key];
  if (typeof typed !== "string" || viewOf(question).picker) return typed;
  return typed.trim()
    ? number.clean?.(typed, /** @type {Question} */ (question), { languages: languagesOf(work) })
    : undefined;
}

/**
 * An imported one is a number, until it is edited.
 * @type {(work: Content, bound: Bound | undefined) => Bound | undefined}
 */
export function boundAsTyped(work, bound) {
  if (typeof bound !== "number") return bound;
  return `${bound}`.replace(".", separatorsOf(languagesOf(work)[0])?.decimal ?? ".");
}
