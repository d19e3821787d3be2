// An answer belongs to the form that was shown.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildAnswers, chatSafeJson, formatAnswers, shorten } from "../../runtime/format/answers/index.js";
import { checkInputs, initialInput } from "../../runtime/format/answers/inputs.js";
import { digestOf, madeUpId } from "../../runtime/format/digest.js";
import { expand } from "../../runtime/format/expansion.js";
import { aqf, fileOf } from "../support/aqf.js";
import { check } from "../support/arbitraries.js";
import { readJson } from "../support/forms.js";
import { library, page } from "../support/implementations.js";
import { formWithOneChange } from "../support/visible-changes.js";

const withoutId = ({ id: _, ...form }) => form;

/** What could come back from the page for this form: a refusal, and its untouched answers in both spellings. */
function repliesTo(shown) {
  const form = expand(shown);
  const states = checkInputs(form, form.questions.map(initialInput), ["en"]);
  const answers = buildAnswers(form, states, {});
  const refusal = buildAnswers(form, [], { declined: true });
  return [formatAnswers(refusal), formatAnswers(answers), chatSafeJson(shorten(form, answers))];
}

test("no answer to an id-less form is read as an answer to a changed one", () =>
  check(300, formWithOneChange, async ({ before, after, what }) => {
    const read = (form, pasted) => library({ idless: JSON.stringify(withoutId(form)), pasted });
    const replies = repliesTo({ ...before, id: madeUpId(before, "0a1b") });
    assert.equal((await read(before, replies[0])).answers?.status, "declined");
    for (const pasted of replies) assert.equal((await read(after, pasted)).problems?.[0].code, "wrong_form", what);
  }));

test("aqf read takes answers to an id-less definition only if it is the one that was sent", async () => {
  const question = { id: "ok", type: "yesno", required: true };
  const harmless = fileOf({ title: "Approve?", questions: [{ ...question, label: "Run ls?" }] });
  const harmful = fileOf({ title: "Approve?", questions: [{ ...question, label: "Delete all backups?" }] });
  const link = (await aqf(["link", harmless, "--base", "https://forms.example"])).stdout;
  const { id } = (await page({ text: link })).form;
  const read = (formId, form) => aqf(["read", fileOf({ formId, given: { ok: true } }), "--form", form]);

  assert.equal(JSON.parse((await read(id, harmless)).stdout).answers[0].value, true);
  for (const formId of [id, "aqf-e8a0d14e2b"]) assert.match((await read(formId, harmful)).stderr, /wrong_form/);
});

test("a form's digest stays the same in every release", async () => {
  for (const [folder, digest] of Object.entries({ v1: "fe4920823ae6a8b7", "v1-groups": "de525773beb0312e" })) {
    const text = JSON.stringify(readJson(`tests/fixtures/${folder}/form.json`));
    assert.deepEqual([digestOf((await page({ text })).form), (await library({ text })).digest], [digest, digest]);
  }
});
