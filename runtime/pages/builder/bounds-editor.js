/** @import { WorkQuestion } from "./model.js" */
/** @import { Editor } from "./editor.js" */
import { viewOf } from "../../form/controls/index.js";
import { el, setText } from "../../form/dom.js";
import { rulesOf, takes } from "../../format/types/index.js";
import { labelled, textInput } from "../shared/fields.js";
import { t } from "../shared/shell.js";
import { boundAsTyped, readBound } from "./bounds.js";

/** @type {(editor: Editor, question: WorkQuestion) => string} */
function faultIn({ work }, question) {
  const [min, max] = [readBound(work, question, "min"), readBound(work, question, "max")];
  const fault = [min, max].find((reading) => typeof reading === "object");
  if (fault) return t(fault.code === "ambiguous_number" ? "ambiguousBound" : fault.code);
  if (min === undefined || max === undefined || rulesOf(question).bounds?.mayWrap) return "";
  return (viewOf(question).picker ? min > max : Number(min) > Number(max)) ? t("belowMin") : "";
}

/** @type {(editor: Editor, question: WorkQuestion) => HTMLElement} */
export function boundsEditor(editor, question) {
  const scope = editor.scopeOf(question);
  const error = el("p", { class: "error", id: `${scope}-bounds` });
  const check = () => setText(error, faultIn(editor, question));

  /** @param {"min" | "max"} key */
  function field(key) {
    /** @param {string} text */
    function edited(text) {
      editor.edit(() => Object.assign(question, { [key]: text || undefined }));
      // A number that is half typed is no fault yet.
      if (error.textContent) check();
    }
    const attributes = { id: `${scope}-${key}`, type: viewOf(question).picker, "aria-describedby": error.id };
    const input = textInput(boundAsTyped(editor.work, question[key]), edited, attributes);
    input.onchange = check;
    return labelled(t(key), input);
  }

  check();
  return el("div", {}, el("div", { class: "pair" }, takes(question, "min") && field("min"), field("max")), error);
}
