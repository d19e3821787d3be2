/** @import { Input, Fault, Question } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { el, setShown, setValue } from "../dom.js";

/**
 * The box for the person's own answer, on show while Other is chosen.
 * @param {Question} question
 * @param {Locale} locale
 * @param {() => boolean} isChosen
 */
export function otherBox({ label }, { t }, isChosen) {
  const placeholder = t("otherText");
  const element = el("input", {
    dir: "auto",
    autocomplete: "off",
    placeholder,
    "aria-label": `${label}: ${placeholder}`,
  });
  const sync = () => setShown(element, isChosen());
  return {
    element,
    sync,
    read: () => (isChosen() ? element.value : undefined),
    /** @param {Input} input */
    write({ other = "" }) {
      setValue(element, other);
      sync();
    },
    /** @param {Fault} fault */
    inputFor: ({ code }) => (code === "other_empty" ? element : undefined),
  };
}
