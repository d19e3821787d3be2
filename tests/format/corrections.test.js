// What the answers say about prefills, tables and reviews, and what a reader makes of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildAnswers, chatSafeJson, shorten } from "../../runtime/format/answers/index.js";
import { checkInputs, initialInput, isOpen } from "../../runtime/format/answers/inputs.js";
import { expand } from "../../runtime/format/expansion.js";
import { leftOf, sumOf } from "../../runtime/format/repeats/sums.js";
import { applyEdits } from "../../runtime/format/types/review.js";
import { formOf, readJson } from "../support/forms.js";
import { library, outcome, page } from "../support/implementations.js";

const COLUMNS = [
  { id: "item", type: "text", label: "Item", readonly: true },
  { id: "price", type: "number", label: "Price" },
];
const ENTRIES = [{ item: "Desk", price: "199" }, { item: "Lamp" }, { item: "Mat", price: "5" }];
const TABLE = formOf({ type: "repeat", questions: COLUMNS, prefill: ENTRIES });
const PLAN = formOf({ type: "review", content: "## Change\n\n- Add the column\n- Drop the old table" });
const STRIKE = { line: 4, was: "- Drop the old table", now: "", comment: "Keep it for a month" };

/** Gives the page's result for these inputs, once the library is known to agree and to read both spellings of it. */
async function answer(definition, byId = {}) {
  const text = JSON.stringify(definition);
  const form = expand((await page({ text })).form);
  const entries = form.questions.map((question) => byId[question.id] ?? initialInput(question));
  assert.deepEqual(await library({ text, entries, lang: "en" }), await page({ text, entries, lang: "en" }));
  const states = checkInputs(form, entries, ["en"]);
  const faults = states.filter(isOpen).map(({ question, fault }) => `${question.id} ${fault.code}`);
  if (faults.length) return { faults };
  const full = buildAnswers(form, states, {});
  const short = shorten(form, full);
  for (const sent of [full, short])
    assert.deepEqual(await library({ text, pasted: chatSafeJson(sent) }), { answers: full });
  return { full, short, lines: full.answers.map(({ label: _, ...line }) => line) };
}

async function problemsOf(definition, answers) {
  const pasted = JSON.stringify({ formId: definition.id, ...answers });
  return outcome(await library({ text: JSON.stringify(definition), pasted })).problems?.map(
    ({ code, pointer }) => `${code} ${pointer}`,
  );
}

test("a prefill comes back unchanged, or with what it was", async () => {
  const form = formOf({ prefill: "a" }, { prefill: "b" }, { prefill: "c" }, { prefill: "d", default: "e" });
  const { lines, short } = await answer(form, { q0: { value: "a" }, q1: { value: "B" }, q2: { value: "" } });
  assert.deepEqual(lines, [
    { id: "q0", value: "a", unchanged: true },
    { id: "q1", value: "B", was: "b" },
    { id: "q2", value: "", was: "c" },
    { id: "q3", value: "d", unchanged: true },
  ]);
  assert.deepEqual(short, { formId: form.id, given: { q1: "B", q2: "" }, changes: 2 });
});

test("a hidden prefill is no answer and no change", async () => {
  const showIf = { id: "q0", is: true };
  const form = formOf(
    { type: "yesno", prefill: true },
    { prefill: "b", showIf },
    { ...TABLE.questions[0], id: "t", showIf },
  );
  const { lines, full } = await answer(form, { q0: { value: false } });
  assert.deepEqual(lines.slice(1), [
    { id: "q1", value: "", hidden: true },
    { id: "t", value: "", hidden: true },
  ]);
  assert.equal(full.changes, 1);
});

test("a table's prefilled entries keep their numbers, and added ones close up after them", async () => {
  const inputs = { q0: { value: "5", removed: [1] }, "q0.2.price": { value: "35" }, "q0.5.item": { value: "Rug" } };
  const { lines, short } = await answer(TABLE, inputs);
  assert.deepEqual(lines, [
    { id: "q0", value: "3", removed: [1] },
    { id: "q0.2.item", value: "Lamp", unchanged: true },
    { id: "q0.2.price", value: "35", was: "" },
    { id: "q0.3.item", value: "Mat", unchanged: true },
    { id: "q0.3.price", value: "5", unchanged: true },
    { id: "q0.4.item", value: "Rug" },
    { id: "q0.4.price", value: "" },
  ]);
  const given = { q0: "3", "q0.2.price": "35", "q0.4.item": "Rug" };
  assert.deepEqual(short, { formId: TABLE.id, given, removed: { q0: [1] }, changes: 3 });
  assert.deepEqual((await answer(TABLE)).lines[0], { id: "q0", value: "3", unchanged: true });
  assert.deepEqual((await answer(TABLE, { q0: { value: "3", removed: [1, 2, 3] } })).lines, [
    { id: "q0", value: "0", removed: [1, 2, 3] },
  ]);
});

test("sums are exact, and mustSum holds a table to its total", async () => {
  assert.deepEqual(
    [sumOf(["0.1", "0.20", "-1"]), sumOf([]), leftOf({ mustSum: 1 }, ["0.7", "0.1"])],
    ["-0.70", "0", "0.2"],
  );
  const budget = readJson("tests/forms/correct/budget.json");
  assert.deepEqual((await answer(budget, { "b.1.amount": { value: "39999.9" } })).faults, ["b wrong_sum"]);
  const moved = { "b.1.amount": { value: "39999.9" }, "b.2.amount": { value: "30000.1" } };
  assert.equal((await answer(budget, moved)).full.changes, 2);
});

test("a faulty prefill must be mended", async () => {
  assert.deepEqual((await answer(readJson("tests/forms/correct/receipts.json"))).faults, [
    "r.12.amount not_number",
    "r.18.category required",
    "book required",
  ]);
});

test("a review's value is its content with the edits, which short answers carry alone", async () => {
  const { lines, short } = await answer(PLAN, { q0: { value: "", edits: [STRIKE] } });
  assert.deepEqual(lines, [{ id: "q0", value: "## Change\n\n- Add the column", edits: [STRIKE] }]);
  assert.deepEqual(short, { formId: PLAN.id, given: {}, edits: { q0: [STRIKE] }, changes: 1 });
  assert.equal((await answer(PLAN)).lines[0].unchanged, true);
  const edits = [
    { line: 1, was: "a", now: "" },
    { line: 3, was: "c", now: "x\ny" },
  ];
  assert.equal(applyEdits("a\r\nb\r\nc\r\n", edits), "b\r\nx\ny\r\n");
});

test("a reader notices a lost line, and marks that do not fit", async () => {
  const review = (line) => ({ answers: [{ id: "q0", ...line }] });
  for (const [definition, answers, expected] of [
    [TABLE, { given: {}, changes: 1 }, "missing_answer /changes"],
    [TABLE, { given: {} }, "missing_answer /changes"],
    [TABLE, { given: { "q0.1.item": "Bed" }, changes: 1 }, "changed_text /given/q0.1.item"],
    [TABLE, { given: { "q0.1.price": "1" }, removed: { q0: [1] }, changes: 2 }, "unknown_question /given/q0.1.price"],
    [TABLE, { given: {}, removed: { q0: [4] }, changes: 1 }, "wrong_type /removed/q0"],
    [TABLE, { given: { q0: "2" }, changes: 0 }, "too_few /given/q0"],
    [PLAN, { given: {}, edits: { q0: [{ ...STRIKE, line: 3 }] }, changes: 1 }, "changed_text /edits/q0"],
    [PLAN, review({ value: "## Change", edits: [STRIKE] }), "changed_text /answers/0/value"],
    [formOf({ prefill: "a" }), review({ value: "b", unchanged: true }), "changed_text /answers/0/unchanged"],
    [formOf({ prefill: "a" }), review({ value: "b", was: "c" }), "changed_text /answers/0/was"],
  ]) {
    assert.deepEqual(await problemsOf(definition, answers), [expected]);
  }
});

// A model wrote these from the guide alone.
test("v1-prefill: each frozen link opens as the form beside it, in the page and in the library", async () => {
  for (const { link, form } of readJson("tests/fixtures/v1-prefill/links.json")) {
    const meant = await page({ text: JSON.stringify(form) });
    assert.ok(meant.form);
    for (const read of [page, library]) assert.deepEqual((await read({ text: link })).form, meant.form);
  }
});

test("a column's id that looks like a wrapped key of the format is still an id in a prefill", async () => {
  const questions = [{ id: "read only", type: "text", label: "Access" }];
  const { lines } = await answer(formOf({ type: "repeat", questions, prefill: [{ "read only": "yes" }] }));
  assert.deepEqual(lines[1], { id: "q0.1.read only", value: "yes", unchanged: true });
});
