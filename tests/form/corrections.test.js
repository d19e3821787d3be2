// Prefills, tables and reviews in the store and in drafts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { acceptOffer, clearDraft } from "../../runtime/form/draft/actions.js";
import { removeEntry, undoLatest } from "../../runtime/form/state/actions.js";
import { carriedOver, carryOver } from "../../runtime/pages/respond/carry-over.js";
import { formOf, readJson } from "../support/forms.js";
import { enter, newDevice, prepared, validated, valuesIn } from "./device.js";

const COLUMNS = [
  { id: "item", type: "text", label: "Item" },
  { id: "price", type: "number", label: "Price" },
];
const ENTRIES = [{ item: "Desk", price: "1.234" }, { item: "Lamp" }, { item: "Rug" }];
const table = (prefill = ENTRIES, more = {}) =>
  formOf({ id: "t", type: "repeat", questions: COLUMNS, prefill, ...more });
const review = (content = "One\nTwo\nThree") => formOf({ id: "plan", type: "review", content });
const STRIKE = { line: 2, was: "Two", now: "", comment: "Not needed" };

function broughtBack(device, form) {
  const store = device.open(form);
  acceptOffer(store);
  return store;
}

function correctedTable() {
  const device = newDevice();
  const store = enter(device.open(table()), { "t.2.item": "Torch", "t.4.item": "Mug" });
  store.enter("t", { value: "4", removed: [3] });
  return { device, store };
}

test("a note on a prefill returns, and the prefill is still read as the agent spelled it", () => {
  const device = newDevice();
  const form = formOf({ type: "number", prefill: "1.234" });
  device.open(form).enter("q0", { value: "1.234", prefilled: true, note: "Sure?" });
  assert.deepEqual(prepared(device.open(form, { locale: { numbers: ["de"] } })).answers, [
    { id: "q0", label: "Q0", value: "1.234", note: "Sure?", unchanged: true },
  ]);
});

test("a restored prefill leaves no input behind", () => {
  const store = enter(newDevice().open(formOf({ prefill: "a" })), { q0: "b" });
  store.enter("q0", { value: "a", prefilled: true });
  assert.equal(store.state.inputs.size, 0);
});

test("a table's corrections survive a reload, a second tab, and the Undo of clearing and of removing", () => {
  const { device, store } = correctedTable();
  const answers = prepared(store);
  assert.equal(answers.changes, 3);
  const second = device.open(table());
  assert.deepEqual(prepared(second), answers);
  clearDraft(store);
  undoLatest(store);
  assert.deepEqual(prepared(store), answers);
  removeEntry(store, store.form.questions[0], 4);
  device.notifyTabs();
  assert.deepEqual(prepared(second).answers[0], { id: "t", label: "Q0", value: "2", removed: [3] });
  undoLatest(store);
  assert.deepEqual(prepared(store), answers);
});

test("a correction returns to a changed form only beside the same prefill", () => {
  const device = newDevice();
  enter(device.open(formOf({ prefill: "a" }, { prefill: "b" }, { prefill: "c" }, { prefill: "d" })), {
    q0: "A",
    q1: "B",
    q2: "",
    q3: "D",
  });
  const changed = formOf({ prefill: "a" }, { prefill: "newer" }, { prefill: "c" }, { prefill: "d", readonly: true });
  assert.deepEqual(valuesIn(broughtBack(device, changed)), { q0: "A", q2: "" });
});

test("in a changed table, nothing lands on another entry", () => {
  const back = (form) => broughtBack(correctedTable().device, form);
  assert.equal(prepared(back({ ...table(), description: "Changed" })).changes, 3);
  assert.deepEqual(valuesIn(back(table(ENTRIES.slice(0, 2)))), { "t.2.item": "Torch" });
  assert.deepEqual(valuesIn(back(table(ENTRIES.toReversed().slice(1).concat(ENTRIES)))), {});
  assert.equal(prepared(back(table(ENTRIES, { fixed: true }))).changes, 1);

  const { device, store } = correctedTable();
  const shifted = table([{ item: "New" }, ...ENTRIES]);
  assert.deepEqual(valuesIn(device.open(shifted, { carryOver })), {});
  assert.equal(carriedOver(store.state, validated(table()), validated(shifted)).inputs.size, 0);
});

test("a review's edits return only to the text that they were made in, which the draft does not repeat", () => {
  const device = newDevice();
  device.open(review()).enter("plan", { value: "One\nThree", edits: [STRIKE] });
  assert.doesNotMatch(device.text, /Three/);
  const answers = [{ id: "plan", label: "Q0", value: "One\nThree", edits: [STRIKE] }];
  assert.deepEqual(prepared(device.open(review())).answers, answers);
  assert.equal(prepared(broughtBack(device, review("One\nTwo\nFour"))).changes, 0);
  assert.deepEqual(prepared(broughtBack(device, { ...review(), description: "Changed" })).answers, answers);
});

test("damaged edits and removals in storage are left out", () => {
  const device = newDevice();
  const both = { line: 1, was: "One\nTwo", now: "Both" };
  const damaged = [null, both, STRIKE, { line: 3, was: "Thr", now: "" }, { line: 9, was: "", comment: "?" }];
  device.open(review()).enter("plan", { value: "", edits: [both] });
  device.text = device.text.replace(JSON.stringify([both]), () => JSON.stringify(damaged));
  assert.deepEqual(prepared(device.open(review())).answers[0].edits, [
    both,
    { line: 2, was: "Two", comment: "Not needed" },
  ]);

  const other = newDevice();
  other.open(table()).enter("t", { value: "1", removed: [9, 2, 2, "1"] });
  assert.deepEqual(other.open(table()).state.inputs.get("t"), { value: "3", removed: [2] });
});

test("the frozen draft with a prefill, a table and a review opens whole, and fits a changed form", () => {
  const { form, draft, answers } = readJson("tests/fixtures/v1-prefill/page-draft.json");
  assert.deepEqual(prepared(newDevice(draft).open(form)), answers);
  assert.deepEqual(prepared(broughtBack(newDevice(draft), { ...form, description: "Changed" })), answers);
});
