/** @import { Question } from "../../format/model.js" */
/** @import { Editor } from "./editor.js" */
import { el } from "../../form/dom.js";
import { readablePart } from "../../form/i18n/wording.js";
import { rulesOf, startsSection } from "../../format/types/index.js";
import { FLAG } from "../../format/types/shapes.js";
import { labelled, menu, tickBox } from "../shared/fields.js";
import { locale, t } from "../shared/shell.js";
import { namesGoneOption, optionsOf } from "./definition.js";
import { targetOf, targetsFor } from "./work.js";

/** The conditions that name what the answer must not be, also while nothing is ticked. */
const negated = new WeakSet();

/** @type {(editor: Editor, question: Question) => boolean} */
function isInConditionalSection({ work: { questions } }, question) {
  const upToHere = questions.slice(0, questions.indexOf(question) + 1);
  return !startsSection(question) && !!upToHere.findLast(startsSection)?.showIf;
}

/** @type {(target: Question, value: string | boolean) => string} */
function labelOfValue(target, value) {
  if (value === "other" && target.other) return t("other");
  return namesGoneOption(target, value) ? t("goneOption") : readablePart(locale, target, value);
}

/** @type {(editor: Editor, question: Question) => HTMLElement[]} */
export function conditionEditor(editor, question) {
  const { showIf } = question;
  const id = `${editor.scopeOf(question)}-showIf`;
  const target = targetOf(editor.work, question)?.target;
  const candidates = targetsFor(editor.work, question).filter((one) => one.isEarlier || one.id === showIf?.id);
  /** @type {[string, string][]} */
  const names = candidates.map((one) => [one.id, one.name]);
  const without = t(isInConditionalSection(editor, question) ? "withSection" : "always");
  const choose = menu([["", without], ...names], showIf?.id ?? "", (chosen) => {
    question.showIf = chosen ? { id: chosen } : undefined;
    editor.redraw(id);
  });
  const field = el(
    "div",
    {},
    labelled(t("showIf"), Object.assign(choose, { id })),
    startsSection(question) && el("p", { class: "hint" }, t("sectionCondition")),
  );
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
  const options = optionsOf(target) ?? [];
  const offered = rulesOf(target).shape === FLAG ? [true, false] : options.map(({ value }) => value);
  const values = [...new Set([...offered, ...(target.other ? ["other"] : []), ...ticked()])].filter(
    (value) => value !== "",
  );
  if (!values.length) return [field];

  const boxes = values.map((value) =>
    tickBox(labelOfValue(target, value), ticked().includes(value), (isTicked) =>
      setValues(values.filter((held) => (held === value ? isTicked : ticked().includes(held)))),
    ),
  );
  const negate = tickBox(t("showIfIsNot"), negated.has(showIf), (isNegated) => {
    negated[isNegated ? "add" : "delete"](showIf);
    setValues(ticked());
  });
  return [field, el("fieldset", { class: "stack bare" }, el("legend", {}, t("showIfIs")), ...boxes), negate];
}
