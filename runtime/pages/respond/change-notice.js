// Tells a respondent that the form was edited, and which of their answers that has cost.
/** @import { Form, Input, Question } from "../../format/model.js" */
/** @import { Contents, Locale } from "../../form/model.js" */
import { el } from "../../form/dom.js";
import { readable } from "../../form/i18n/wording.js";
import { checkInputs, initialInput } from "../../format/answers/inputs.js";
import { expand } from "../../format/expansion.js";
import { entryLabel } from "../../format/repeats/entries.js";
import { rulesOf } from "../../format/types/index.js";

/** @typedef {{ form: Form, contents: Contents }} Filled */
/** @typedef {{ question: Question, input: Input }} Loss */

/**
 * The removals from a table and the edits of a review that are missing from `kept`, in words.
 * @type {(locale: Locale, question: Question, input: Input, kept?: Input) => string[]}
 */
function lostMarks({ t }, question, { removed = [], edits = [] }, kept) {
  const removals = removed.filter((entry) => !kept?.removed?.includes(entry));
  const lostEdits = edits.filter(({ line }) => !kept?.edits?.some((edit) => edit.line === line));
  return [
    ...removals.map((entry) => `${t("entryWasRemoved")}: ${entryLabel(question, entry)}`),
    ...lostEdits.map(({ line, now, comment }) => {
      const said = [now === "" ? t("entryWasRemoved") : now, comment].filter(Boolean);
      return `${t("lineNumber", { line })}: ${said.join(" – ")}`;
    }),
  ];
}

/**
 * The part of the person's own input that is missing from `kept`, as a list of one loss or none.
 * @type {(locale: Locale, question: Question, input: Input | undefined, kept?: Input) => Loss[]}
 */
function lossOf(locale, question, input, kept) {
  if (!input) return [];
  const { empty, countsEntries } = rulesOf(question);
  const isTable = countsEntries && question.prefill;
  const isOwn = !(input.defaulted || input.prefilled || isTable || question.content !== undefined);
  const own = isOwn ? [input.value].flat().filter((one) => one !== empty) : [];
  const value = /** @type {string[]} */ (own.filter((one) => ![kept?.value].flat().includes(one)));
  const texts = [!kept?.other && !input.prefilled && input.other, !kept?.note && input.note];
  const other = [...texts, ...lostMarks(locale, question, input, kept)].filter(Boolean).join(", ");
  return value.length || other ? [{ question, input: { value, other } }] : [];
}

/** @type {(filled: Filled, locale: Locale) => Question[]} */
function shownQuestions({ form: written, contents }, locale) {
  const form = expand(written);
  const inputs = form.questions.map((question) => contents.inputs.get(question.id) ?? initialInput(question));
  return checkInputs(form, inputs, locale.numbers).flatMap(({ question, shown }) => (shown ? [question] : []));
}

/** @type {(locale: Locale, key: string, losses: Loss[]) => HTMLElement | false} */
function lossList(locale, key, losses) {
  const lines = losses.map(({ question, input }) =>
    el("li", {}, el("b", {}, el("bdi", {}, question.label)), " – ", el("bdi", {}, readable(locale, question, input))),
  );
  return lines.length > 0 && el("div", {}, locale.t(key), el("ul", {}, ...lines));
}

/** @type {(locale: Locale, leadKey: string, before: Filled, after: Filled) => HTMLElement} */
export function changeNotice(locale, leadKey, before, after) {
  const [old, kept] = [before.contents.inputs, after.contents.inputs];
  const stillShown = new Set(shownQuestions(after, locale).map(({ id }) => id));
  const takenOut = expand(before.form).questions.flatMap((one) =>
    lossOf(locale, one, old.get(one.id), kept.get(one.id)),
  );
  const nowHidden = shownQuestions(before, locale).filter(({ id }) => !stillShown.has(id));
  const hidden = nowHidden.flatMap((question) => lossOf(locale, question, kept.get(question.id)));
  return el(
    "div",
    { class: "alert danger stack", role: "alert", tabindex: -1 },
    el("p", {}, locale.t(leadKey)),
    lossList(locale, "entriesGone", takenOut),
    lossList(locale, "answersHidden", hidden),
  );
}
