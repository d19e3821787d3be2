/** @import { Question } from "../../format/model.js" */
/** @import { Editor } from "./editor.js" */
import { el } from "../../form/dom.js";
import { readablePart } from "../../form/wording.js";
import { rulesOf, takes } from "../../format/types/index.js";
import { FLAG } from "../../format/types/shapes.js";
import { labelled, menu, tickBox } from "../served/fields.js";
import { locale, t } from "../served/shell.js";
import { targetOf, targetsFor } from "./work.js";

/** The conditions that name what the answer must not be, also while nothing is ticked. */
const negated = new WeakSet();

/** @type {(editor: Editor, question: Question) => HTMLElement[]} */
export function conditionEditor(editor, question) {
  const { showIf } = question;
  const id = `${editor.scopeOf(question)}-showIf`;
  const target = targetOf(editor.work, question)?.target;
  const candidates = targetsFor(editor.work, question).filter((one) => one.isEarlier || one.id === showIf?.id);
  /** @type {[string, string][]} */
  const names = candidates.map((one) => [one.id, one.name]);
  const choose = menu([["", t("always")], ...names], showIf?.id ?? "", (chosen) => {
    question.showIf = chosen ? { id: chosen } : undefined;
    editor.redraw(id);
  });
  const field = labelled(t("showIf"), Object.assign(choose, { id }));
  if (!showIf || !target) return [field];

  if (showIf.isNot) negated.add(showIf);
  const ticked = () => showIf.is ?? showIf.isNot ?? [];
  /** @param {(string | boolean)[]} values */
  const setValues = (values) => {
    const key = negated.has(showIf) ? "isNot" : "is";
    editor.edit(() =>
      Object.assign(showIf, { is: undefined, isNot: undefined, [key]: values.length ? values : undefined }),
    );
  };
  const options = takes(target, "options") ? (target.options ?? []) : [];
  const offered = rulesOf(target).shape === FLAG ? [true, false] : options.map(({ value }) => value);
  const values = [...new Set([...offered, ...(target.other ? ["other"] : []), ...ticked()])].filter(
    (value) => value !== "",
  );
  if (!values.length) return [field];

  const boxes = values.map((value) => {
    const label = value === "other" && target.other ? t("other") : readablePart(locale, target, value);
    return tickBox(label, ticked().includes(value), (isTicked) =>
      setValues(values.filter((held) => (held === value ? isTicked : ticked().includes(held)))),
    );
  });
  const negate = tickBox(t("showIfIsNot"), negated.has(showIf), (isNegated) => {
    negated[isNegated ? "add" : "delete"](showIf);
    setValues(ticked());
  });
  return [field, el("fieldset", { class: "stack bare" }, el("legend", {}, t("showIfIs")), ...boxes), negate];
}
