import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { acceptOffer, clearAllDrafts, clearDraft, deleteOffered } from "../../runtime/form/draft/actions.js";
import { undoLatest } from "../../runtime/form/state/actions.js";
import { BLANK, isBlank } from "../../runtime/form/state/contents.js";
import { decline, send } from "../../runtime/form/state/phases.js";
import { contentsOf } from "../../runtime/form/state/store.js";
import { validate } from "../../runtime/format/definition/index.js";
import { expand } from "../../runtime/format/expansion.js";
import { rulesOf } from "../../runtime/format/types/index.js";
import { carriedOver } from "../../runtime/pages/respond/carry-over.js";
import { check, entryFor } from "../support/arbitraries.js";
import { formOf, readJson } from "../support/forms.js";
import { formWithOneChange } from "../support/visible-changes.js";
import { enter, newDevice, prepared, valuesIn } from "./device.js";

const COLOURS = { type: "radio", options: ["Red", "Blue"] };
const FORM = formOf({}, COLOURS);
const CHANGED = { ...FORM, description: "Changed" };
const ANSWERED = { q0: "typed", q1: "Red" };
const ARRIVES = { send: async () => undefined };

function deviceWithDraft(form = FORM, values = ANSWERED, host = {}) {
  const device = newDevice();
  enter(device.open(form, host), values);
  return device;
}

/** What "Bring back what still fits" fills into `after`. */
function broughtBack(before, values, after) {
  const store = deviceWithDraft(before, values).open(after);
  acceptOffer(store);
  return valuesIn(store);
}

const answeredBeforeChange = formWithOneChange.chain((change) =>
  fc.tuple(fc.constant(change), fc.tuple(...expand(change.before).questions.map(entryFor))),
);

test("after any visible change nothing returns by itself, and no required choice returns at all", () =>
  check(400, answeredBeforeChange, async ([{ before, after, what }, inputs]) => {
    const device = newDevice();
    const original = device.open(before);
    for (const [index, { id }] of original.form.questions.entries()) original.enter(id, inputs[index]);
    original.edit({ comment: "A comment" });
    decline(original);
    const restored = contentsOf(device.open(before).state);
    assert.ok(!isBlank(restored));

    const changed = device.open(after);
    device.notifyTabs();
    assert.ok(isBlank(contentsOf(changed.state)), what);

    acceptOffer(changed);
    assert.deepEqual([changed.state.comment, changed.state.phase.name], ["A comment", "filling"]);
    for (const question of changed.form.questions.filter(({ required }) => required)) {
      const { typed, countsEntries, empty } = rulesOf(question);
      const { value = empty, other } = changed.state.inputs.get(question.id) ?? {};
      if (!typed && !countsEntries) assert.deepEqual([value, other], [empty, undefined], what);
    }
    assert.deepEqual(contentsOf(device.open(before).state), restored, "the first form keeps its draft");
  }));

test("the offer brings back typed text, and choices whose own words are the same", () => {
  const back = (question, value, change) =>
    broughtBack(formOf(question), { q0: value }, formOf({ ...question, ...change }));
  assert.deepEqual(back({}, "typed", { label: "Reworded", required: true }), { q0: "typed" });
  assert.deepEqual(back({}, "typed", { type: "textarea" }), {});
  assert.deepEqual(back({ type: "number", unit: "mg" }, "5", { max: 9 }), { q0: "5" });
  assert.deepEqual(back({ type: "number", unit: "mg" }, "5", { unit: "g" }), {});
  assert.deepEqual(back(COLOURS, "Red", { options: ["Green", "Red"] }), { q0: "Red" });
  assert.deepEqual(back(COLOURS, "Red", { options: ["Green", "Blue"] }), {});
  assert.deepEqual(back(COLOURS, "Red", { options: [{ value: "Red", label: "Crimson" }] }), {});
  assert.deepEqual(back({ type: "checkbox" }, true, { label: "Delete the database" }), {});

  const grid = { type: "grid", options: ["keep", "remove"], rows: ["a"], description: "On staging" };
  const inGrid = (change) => broughtBack(formOf(grid), { "q0.a": "remove" }, formOf({ ...grid, ...change }));
  assert.deepEqual(inGrid({ rows: ["b", "a"] }), { "q0.a": "remove" });
  assert.deepEqual(inGrid({ description: "On production" }), {});
});

test("an approval is not offered, though its note is", () => {
  for (const [question, input] of [
    [{ type: "yesno" }, { value: true }],
    [{ type: "checkbox" }, { value: true }],
    [COLOURS, { value: "Red" }],
    [{ default: "Delete" }, { value: "Delete", accepted: true }],
  ]) {
    const [device, form] = [newDevice(), formOf({ ...question, required: true })];
    const first = device.open(form);
    first.enter("q0", input);
    assert.equal(device.open({ ...form, title: "Changed" }).state.offer, undefined);
    first.enter("q0", { ...input, note: "Carefully" });
    const second = device.open({ ...form, title: "Changed" });
    acceptOffer(second);
    assert.deepEqual([second.state.inputs.get("q0").note, prepared(second)], ["Carefully", undefined]);
  }
});

test("the offer outlasts reloads and new work, overwrites none of that, and is made until it is taken", () => {
  const device = deviceWithDraft();
  enter(device.open(CHANGED), { q1: "Blue" });
  const reloaded = device.open(CHANGED);
  acceptOffer(reloaded);
  assert.deepEqual(valuesIn(reloaded), { q0: "typed", q1: "Blue" });
  undoLatest(reloaded);
  assert.deepEqual(valuesIn(device.open(CHANGED)), { q1: "Blue" });
  assert.ok(device.open(CHANGED).state.offer);
  acceptOffer(reloaded);
  assert.equal(device.open({ ...CHANGED, title: "Third" }).state.inputs.size, 0);
  assert.equal(device.open(CHANGED).state.offer, undefined);
  clearDraft(reloaded);
  assert.equal(device.text, null);
});

test("deleting the offered draft, or all drafts, can be undone", () => {
  for (const action of [deleteOffered, clearAllDrafts]) {
    const device = deviceWithDraft();
    const store = device.open(CHANGED);
    action(store);
    assert.deepEqual([device.text, store.state.offer], [null, undefined]);
    undoLatest(store);
    assert.ok(store.state.offer);
    assert.deepEqual(valuesIn(device.open(FORM)), ANSWERED);
  }
});

test("two tabs with different forms under one id neither feed nor wipe each other", async () => {
  const device = newDevice();
  const [first, second] = [device.open(FORM), device.open(CHANGED)];
  enter(first, ANSWERED);
  device.notifyTabs();
  enter(second, { q1: "Blue" });
  device.notifyTabs();
  assert.deepEqual([valuesIn(first), valuesIn(second)], [ANSWERED, { q1: "Blue" }]);
  await send(second, ARRIVES);
  device.notifyTabs();
  assert.deepEqual([valuesIn(first), valuesIn(device.open(FORM))], [ANSWERED, ANSWERED]);
});

test("two tabs with the same form merge answer by answer, and follow a clearing", () => {
  const device = newDevice();
  const [first, second] = [enter(device.open(FORM), { q0: "typed" }), device.open(FORM)];
  enter(second, { q1: "Red" });
  enter(first, { q0: "retyped" });
  device.notifyTabs();
  for (const tab of [first, second]) assert.deepEqual(valuesIn(tab), { q0: "retyped", q1: "Red" });
  clearDraft(second);
  device.notifyTabs();
  assert.deepEqual([valuesIn(first), first.state.undo.message], [{}, "removedElsewhere"]);
});

test("another request for the same form is only offered the draft, and removes it once it is answered", async () => {
  const device = deviceWithDraft(FORM, ANSWERED, { request: "/first" });
  assert.deepEqual(valuesIn(device.open(FORM, { request: "/first" })), ANSWERED);
  const again = device.open(FORM, { request: "/second" });
  assert.deepEqual([valuesIn(again), !!again.state.offer], [{}, true]);
  await send(again, ARRIVES);
  assert.equal(device.text, null);
});

test("one id keeps the drafts of its eight latest forms", () => {
  const device = newDevice();
  const forms = [..."123456789"].map((title) => ({ ...FORM, title }));
  for (const form of forms) enter(device.open(form), { q0: form.title });
  assert.equal(forms.map((form) => valuesIn(device.open(form)).q0 ?? "-").join(""), "-23456789");
});

test("where answers carry over, an edited form takes the draft at once, without its refusal", async () => {
  const host = { carryOver: (_, saved) => saved };
  const device = deviceWithDraft(FORM, ANSWERED, host);
  decline(device.open(FORM, host));
  const edited = device.open(CHANGED, host);
  const { restoreResult, offer, phase } = edited.state;
  assert.deepEqual(
    [valuesIn(edited), restoreResult.name, offer, phase.name],
    [ANSWERED, "changed", undefined, "filling"],
  );
  await send(enter(edited, { q0: "retyped" }), ARRIVES);
  assert.equal(device.text, null);
});

test("full storage leaves out the largest answer rather than keep its older value", () => {
  const device = deviceWithDraft();
  device.room = 500;
  const store = enter(device.open(FORM), { q0: "x".repeat(500) });
  const reloaded = device.open(FORM);
  assert.deepEqual(
    [store.state.isSaved, valuesIn(reloaded), reloaded.state.restoreResult.name],
    [false, { q1: "Red" }, "incomplete"],
  );
});

test("text that is no draft is reported, and replaced by the next save", () => {
  for (const text of ["{", "null", '{"version":3}', '{"version":2,"drafts":[{"savedAt":1,"answers":[null]}]}']) {
    const device = newDevice(text);
    assert.equal(enter(device.open(FORM), ANSWERED).state.restoreResult.name, "unreadable");
    assert.deepEqual(valuesIn(device.open(FORM)), ANSWERED);
  }
});

const frozen = (path) => readJson(`tests/fixtures/${path}`);
const deviceWithFrozen = (path) => newDevice(Object.values(frozen(path))[0]);

for (const folder of ["v1", "v1-groups"]) {
  test(`${folder}: the draft opens whole for its own form, also once it is saved anew, and is offered to another`, () => {
    const [device, form] = [deviceWithFrozen(`${folder}/draft.json`), frozen(`${folder}/form.json`)];
    const changed = device.open({ ...form, title: "Changed" });
    assert.deepEqual([changed.state.inputs.size, !!changed.state.offer], [0, true]);
    const store = device.open(form);
    assert.equal(store.state.restoreResult.name, "restored");
    store.edit({ comment: "Saved anew" });
    assert.equal(JSON.parse(device.text).drafts.length, 1);
    assert.deepEqual(prepared(device.open(form)).answers, frozen(`${folder}/answers.json`).answers);
  });
}

test("a draft of version 1 gives an approval back only to a form that its fingerprint covers", () => {
  // As version 1 saved Yes for this form, with or without the suggestion.
  const text = JSON.stringify({
    version: 1,
    savedAt: 1798554358256,
    form: "2250886978-3471616908",
    answers: [{ id: "q1", type: "yesno", asked: "2242800240-1968536064", under: "2856873896-2050652335", value: true }],
  });
  const open = (plan) => newDevice(text).open(formOf({ type: "textarea", ...plan }, { type: "yesno", required: true }));
  assert.deepEqual(valuesIn(open({})), { q1: true });
  const withPlan = open({ default: "Wipe the server" });
  assert.deepEqual([valuesIn(withPlan), withPlan.state.restoreResult.name], [{}, "incomplete"]);

  const refused = newDevice(text.replace('"value":true', '"value":false'));
  const form = formOf({ type: "textarea", placeholder: "Plan" }, { type: "yesno", required: true });
  assert.deepEqual(valuesIn(refused.open(form)), { q1: false }, "any other choice returns");
});

test("a draft of version 1 gives back no choice that it had kept from a still earlier form", () => {
  const device = deviceWithFrozen("v1/draft.json");
  device.text = device.text.replace("2148338502-2379670128", "1-1");
  assert.equal(valuesIn(device.open(frozen("v1/form.json"))).agree, undefined);
});

test("v1-digests: each version of the form finds its own draft, and a third is offered the newest", () => {
  const [earlier, later] = frozen("v1-digests/draft-forms.json");
  const device = deviceWithFrozen("v1-digests/draft.json");
  const shared = { "deps.vite": "keep", guests: "2", "guests.2.way": "2.5" };
  assert.deepEqual(valuesIn(device.open(earlier)), { ...shared, "guests.1.name": "Ada", go: true });
  assert.deepEqual(valuesIn(device.open(later)), { ...shared, "guests.1.name": "Bo", go: false });
  const third = device.open({ ...later, description: "On Sunday" });
  acceptOffer(third);
  assert.deepEqual([valuesIn(third), third.state.comment], [{ ...shared, "guests.1.name": "Bo" }, "Thanks"]);
});

test("an optional Yes is not brought back to a changed form, but a No is", () => {
  const device = newDevice();
  const planned = (description) => ({ ...formOf({ type: "checkbox" }, { type: "yesno" }), description });
  const first = device.open(planned("Delete staging"));
  first.enter("q0", { value: true });
  first.enter("q1", { value: false });
  const second = device.open(planned("Delete production"));
  acceptOffer(second);
  assert.deepEqual(valuesIn(second), { q1: false });
});

test("a choice does not follow an option of a served form into other words", () => {
  const days = (label) => validate(formOf({ type: "multiselect", options: [{ value: "a", label }, "Friday"] })).form;
  const contents = { ...BLANK, inputs: new Map([["q0", { value: ["a", "Friday"] }]]) };
  const valueUnder = (label) => carriedOver(contents, days("Monday"), days(label)).inputs.get("q0").value;
  assert.deepEqual([valueUnder("Monday"), valueUnder("Wednesday")], [["a", "Friday"], ["Friday"]]);
});
