// Generators of forms that hold data to correct, and of what a person does with them.
import fc from "fast-check";
import { initialInput } from "../../runtime/format/answers/inputs.js";
import { highestEntry, prefilledEntries } from "../../runtime/format/repeats/entries.js";
import { AWKWARD, entryFor, validForm } from "./arbitraries.js";

const is = fc.constantFrom;
const text = fc.string({ unit: is(...AWKWARD), minLength: 1, maxLength: 6 }).filter((text) => text.trim());

/** By type: a valid prefill, then one that can only be shown with its fault. */
const PREFILLS = {
  number: ["4.50", "1O5.59"],
  date: ["2028-02-29"],
  time: ["17:30"],
  scale: ["3"],
  yesno: [false],
  checkbox: [true],
  email: ["a@b.example", "a@"],
  url: ["https://a.example/?q=1&r=2", "a.example"],
  tel: ["+44 20 7946 0123", "none"],
};

/** `next` gives the generated numbers that decide each choice. */
function prefillOf({ type, options, min, max, multiple, readonly, integer }, next, words) {
  if (integer && readonly) return "4";
  if (type === "time" && min) return min;
  if (!options) return (PREFILLS[type] ?? [words]).at(readonly ? 0 : -(next() % 2));
  const values = options.map(({ value }) => value);
  if (type === "ranking") return values.toReversed().slice(0, max);
  return type === "multiselect" || multiple ? [values.at(-1)] : values.at(-1);
}

function asTable(repeat, next, words) {
  const questions = repeat.questions.map((inner) => ({
    ...inner,
    ...(next() % 4 === 0 && inner.type !== "file" && { readonly: true }),
    ...(inner.type === "number" && [{ sum: true }, { mustSum: 9 }, {}][next() % 3]),
  }));
  const cell = (inner) => {
    if (inner.other && next() % 3 === 0) return inner.type === "multiselect" ? ["Another"] : "Another";
    return prefillOf(inner, next, words);
  };
  const entry = () =>
    Object.fromEntries(
      questions.filter(({ type }) => next() % 4 && type !== "file").map((inner) => [inner.id, cell(inner)]),
    );
  return { ...repeat, questions, prefill: [entry(), entry()], ...(next() % 3 === 0 && { fixed: true }) };
}

function withPrefill(question, next, words) {
  const { type } = question;
  if (type === "heading" || type === "file" || next() % 4 === 0) return question;
  if (type === "repeat") return asTable(question, next, words);
  const own = { ...question, ...(next() % 4 === 0 && { readonly: true }) };
  if (type === "grid") {
    const [first, ...rest] = own.rows;
    return { ...own, rows: [{ ...first, prefill: prefillOf(own, next, words) }, ...rest] };
  }
  return own.other && next() % 2 ? { ...own, prefillOther: words } : { ...own, prefill: prefillOf(own, next, words) };
}

/** Gives a question that has a condition a second one, that the first question has an answer. */
function withSecondCondition(question, _, [first]) {
  const isTarget = !["heading", "repeat"].includes(first.type);
  return question.showIf && isTarget ? { ...question, showIf: [question.showIf, { id: first.id }] } : question;
}

const content = fc.tuple(fc.array(text, { minLength: 1, maxLength: 4 }), is("\n", "\r\n"), is("", "\n"));
const review = content.map(([lines, between, end]) => ({
  id: "the-review",
  type: "review",
  label: "Plan",
  content: lines.join(between) + end,
}));

/** A valid form with prefills, tables, lists of conditions and perhaps a review. */
export const correctedForm = fc
  .tuple(validForm, fc.array(fc.nat(99), { minLength: 20, maxLength: 20 }), text, fc.option(review, { freq: 2 }))
  .map(([form, numbers, words, marked]) => {
    let at = 0;
    const next = () => numbers[at++ % numbers.length];
    const questions = form.questions.map((question) => withPrefill(question, next, words)).map(withSecondCondition);
    return { ...form, questions: marked ? [...questions, marked] : questions };
  });

/** A valid form of either sort. */
export const anyForm = fc.oneof(validForm, correctedForm);

function editsOf({ content }) {
  const mark = fc.oneof(
    is(undefined, { now: "" }, { comment: "Why?" }),
    text.map((now) => ({ now: `${now}x`, comment: now })),
  );
  const lines = content.split(/\r\n?|\n/);
  return fc
    .tuple(...lines.map(() => mark))
    .map((marks) => marks.flatMap((one, at) => (one && lines[at] ? { line: at + 1, was: lines[at], ...one } : [])));
}

/** For a question of an expanded form: anything that a person can make of it. */
export function inputFor(question) {
  if (question.readonly) return is(initialInput(question));
  if (question.type === "review") return editsOf(question).map((edits) => ({ value: question.content, edits }));
  if (question.type !== "repeat" || !question.prefill) return entryFor(question);
  const { length } = prefilledEntries(question);
  return fc.record({
    value: fc.integer({ min: length, max: highestEntry(question) }).map(String),
    removed: question.fixed ? is([]) : fc.subarray([1, 2]),
  });
}
