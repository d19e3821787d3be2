/** @import { Input, Fault, Question } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { setShown } from "../dom.js";
import { growingBox } from "./text-box.js";

/**
 * The box for the person's own answer, on show while Other is chosen.
 * @param {Question} question
 * @param {Locale} locale
 * @param {() => boolean} isChosen
 */
export function otherBox({ label }, { t }, isChosen) {
  const placeholder = t("otherText");
  const { element, field, write } = growingBox({ placeholder, "aria-label": `${label}: ${placeholder}` });
  const sync = () => setShown(element, isChosen());
  return {
    element,
    sync,
    focus: () => field().focus(),
    read: () => (isChosen() ? field().value : undefined),
    /** @param {Input} input */
    write({ other = "" }) {
      write(other);
      sync();
    },
    /** @param {Fault} fault */
    inputFor: ({ code }) => (code === "other_empty" ? field() : undefined),
  };
}
