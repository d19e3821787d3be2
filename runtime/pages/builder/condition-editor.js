/** @import { WorkQuestion, WorkValue } from "./model.js" */
/** @import { Editor } from "./editor.js" */
import { el } from "../../form/dom.js";
import { rulesOf, startsSection, takes } from "../../format/types/index.js";
import { FLAG } from "../../format/types/shapes.js";
import { labelled, menu, tickBox } from "../shared/fields.js";
import { t } from "../shared/shell.js";
import { labelOfValue } from "./value-label.js";
import { conditionsIn, optionsOf, targetOf, targetsFor } from "./work.js";

/** The conditions that name what the answer must not be, also while nothing is ticked. */
const negated = new WeakSet();

/** @type {(editor: Editor, question: WorkQuestion) => boolean} */
function isInConditionalSection({ work: { questions } }, question) {
  const upToHere = questions.slice(0, questions.indexOf(question) + 1);
  return !startsSection(question) && !!upToHere.findLast(startsSection)?.showIf;
}

/** @type {(a: WorkValue, b: WorkValue) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * An editor for each of the question's conditions, or an empty one. Only an import can bring more than one.
 * @type {(editor: Editor, question: WorkQuestion) => HTMLElement[]}
 */
export function conditionEditor(editor, question) {
  const count = Math.max(1, conditionsIn(question).length);
  return Array.from({ length: count }, (_, place) => editorOfCondition(editor, question, place)).flat();
}

/** @type {(editor: Editor, question: WorkQuestion, place: number) => HTMLElement[]} */
function editorOfCondition(editor, question, place) {
  const conditions = conditionsIn(question);
  const showIf = conditions.at(place);
  const idAt = (/** @type {number} */ at) => `${editor.scopeOf(question)}-showIf${at || ""}`;
  const target = showIf && targetOf(editor.work, question, showIf);
  const candidates = targetsFor(editor.work, question).filter((one) => one.isEarlier || one.id === showIf?.id);
  /** @type {[string, string][]} */
  const names = candidates.map((one) => [one.id, one.name]);
  const withoutAny = isInConditionalSection(editor, question) ? "withSection" : "always";
  const without = t(conditions.length > 1 ? "dropCondition" : withoutAny);
  const choose = menu([["", without], ...names], showIf?.id ?? "", (chosen) => {
    conditions.splice(place, 1, ...(chosen ? [{ id: chosen }] : []));
    question.showIf = conditions.length > 1 ? conditions : conditions[0];
    editor.redraw(idAt(chosen ? place : 0));
  });
  const field = el(
    "div",
    {},
    labelled(t(place ? "showIfAlso" : "showIf"), Object.assign(choose, { id: idAt(place) })),
    !place && startsSection(question) && el("p", { class: "hint" }, t("sectionCondition")),
  );
  if (!showIf || !target) return [field];

  if (showIf.isNot) negated.add(showIf);
  const ticked = () => showIf.is ?? showIf.isNot ?? [];
  /** @param {WorkValue[]} values */
  const setValues = (values) => {
    const key = negated.has(showIf) ? "isNot" : "is";
    editor.edit(() =>
      Object.assign(showIf, { is: undefined, isNot: undefined, [key]: values.length ? values : undefined }),
    );
  };
  /** @type {WorkValue[]} */
  const offered = rulesOf(target).shape === FLAG ? [true, false] : optionsOf(target).map(({ key }) => ({ key }));
  if (takes(target, "other") && target.other) offered.push("other");
  const noLongerOffered = ticked().filter((value) => value !== "" && !offered.some((one) => isSame(one, value)));
  const values = [...offered, ...noLongerOffered];
  if (!values.length) return [field];

  const isTicked = (/** @type {WorkValue} */ value) => ticked().some((one) => isSame(one, value));
  const boxes = values.map((value) =>
    tickBox(labelOfValue(target, value), isTicked(value), (isWanted) =>
      setValues(values.filter((one) => (one === value ? isWanted : isTicked(one)))),
    ),
  );
  const negate = tickBox(t("showIfIsNot"), negated.has(showIf), (isNegated) => {
    negated[isNegated ? "add" : "delete"](showIf);
    setValues(ticked());
  });
  return [field, el("fieldset", { class: "stack bare" }, el("legend", {}, t("showIfIs")), ...boxes), negate];
}
