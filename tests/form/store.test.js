import assert from "node:assert/strict";
import { test } from "node:test";
import { formOf } from "../support/forms.js";
import { enter, newDevice, prepared, valuesIn } from "./device.js";

const open = (form, host) => newDevice().open(form, host);
const answersOf = (store) => Object.fromEntries(prepared(store).answers.map(({ id, value }) => [id, value]));

const NAME = { id: "name", type: "text", label: "Name", required: true };
const MEAL = { id: "meal", type: "radio", label: "Meal", options: ["Fish", "Tofu"], default: "Tofu" };
const guests = (questions, more) => formOf({ id: "g", type: "repeat", questions, ...more });
const removeEntry = (store, number) => store.removeEntry(store.form.questions[0], number);

test("an added entry counts as soon as it shows a value, a suggested one too", () => {
  const store = enter(open(guests([MEAL])), { "g.1.meal": "Fish", g: "3" });
  assert.deepEqual(prepared(store).answers, [
    { id: "g", label: "Q0", value: "3" },
    { id: "g.1.meal", label: "Q0 1: Meal", value: "Fish" },
    { id: "g.2.meal", label: "Q0 2: Meal", value: "Tofu", defaulted: true },
    { id: "g.3.meal", label: "Q0 3: Meal", value: "Tofu", defaulted: true },
  ]);
  removeEntry(store, 1);
  removeEntry(store, 1);
  assert.deepEqual(answersOf(store), { g: "1", "g.1.meal": "Tofu" });
});

test("the entries that a repeat starts with count only once the person touches it, also after a reload", () => {
  const [device, form] = [newDevice(), guests([NAME, MEAL])];
  const store = device.open(form);
  store.acceptSuggestions();
  enter(store, { "g.1.name": "" });
  for (const tab of [store, device.open(form)]) {
    assert.deepEqual(prepared(tab).answers, [{ id: "g", label: "Q0", value: "0" }]);
  }
  const ofTwo = open(guests([MEAL], { min: 2 }));
  assert.equal(prepared(ofTwo), undefined);
  assert.deepEqual(answersOf(enter(ofTwo, { "g.2.meal": "Fish" })), { g: "2", "g.1.meal": "Tofu", "g.2.meal": "Fish" });
});

test("a fault that is on show follows its entry, whichever tab removes the one before", () => {
  const [device, form] = [newDevice(), guests([NAME, MEAL])];
  const store = enter(device.open(form), { g: "3", "g.1.name": "Ann", "g.2.name": "Bo" });
  store.flagOpenQuestions();
  removeEntry(store, 1);
  assert.deepEqual([...store.state.flagged], ["g.2.name"]);
  removeEntry(store, 2);
  assert.deepEqual([...store.state.flagged], []);
  store.undo();
  assert.deepEqual([...store.state.flagged], ["g.2.name"]);
  removeEntry(device.open(form), 1);
  device.notifyTabs();
  assert.deepEqual([...store.state.flagged], ["g.1.name"]);
});

test("edits are undone one by one, keep notes, and new work ends their Undo", () => {
  const store = open(formOf({ type: "multiselect", options: ["A", "B"] }, {}));
  store.enter("q0", { value: ["A"], note: "why" });
  for (const value of [["A", "B"], [], []]) store.enterUndoably("q0", { value }, "optionsChosen");
  assert.deepEqual(store.state.inputs.get("q0"), { value: [], note: "why" });
  store.undo();
  assert.deepEqual(valuesIn(store), { q0: ["A", "B"] });
  store.undo();
  assert.deepEqual([valuesIn(store), store.state.undo], [{ q0: ["A"] }, undefined]);
  store.enterUndoably("q0", { value: [] }, "optionsChosen");
  enter(store, { q1: "new" });
  assert.equal(store.state.undo, undefined);
});

test("Undo after clearing twice brings back all that the form held", () => {
  const store = enter(open(formOf({})), { q0: "typed" });
  store.setComment("Thanks");
  store.decline();
  store.clear();
  store.clear();
  assert.deepEqual([valuesIn(store), store.state.phase.name], [{}, "filling"]);
  store.undo();
  const { comment, phase, undo } = store.state;
  assert.deepEqual([valuesIn(store), comment, phase.name, undo], [{ q0: "typed" }, "Thanks", "declining", undefined]);
});

test("a half-typed date blocks while it is on screen, and not once its picker has been written anew", () => {
  const halfTyped = { value: "", unfinished: true };
  const day = { id: "day", type: "date", label: "Day" };
  const store = enter(open(guests([day])), { g: "3" });
  store.enter("g.1.day", halfTyped);
  removeEntry(store, 2);
  store.undo();
  assert.equal(prepared(store), undefined);
  removeEntry(store, 1);
  store.undo();
  assert.deepEqual(answersOf(store), { g: "0" });
  store.enter("g.1.day", halfTyped);
  store.clear();
  store.undo();
  assert.deepEqual(answersOf(store), { g: "0" });
});

test("nothing changes answers on their way; a failure keeps the draft, and arrival removes it", async () => {
  const device = newDevice();
  const replies = [{ reason: "", canRetry: true }, undefined];
  const sent = [];
  async function send({ answers }) {
    sent.push(answers[0].value);
    return replies.shift();
  }
  const store = enter(device.open(formOf({}), { outlet: { send } }), { q0: "first" });
  const sending = [store.send(), store.send()];
  enter(store, { q0: "too late" });
  await Promise.all(sending);
  assert.deepEqual([store.state.phase.name, valuesIn(device.open(formOf({})))], ["reviewing", { q0: "first" }]);
  await enter(store, { q0: "second" }).send();
  assert.deepEqual([sent, store.state.phase.name, device.text], [["first", "second"], "sent", null]);
});
