import assert from "node:assert/strict";
import { test } from "node:test";
import { clearDraft } from "../../runtime/form/draft/actions.js";
import { acceptSuggestions, enterUndoably, removeEntry, undoLatest } from "../../runtime/form/state/actions.js";
import { decline, flagOpenQuestions, send } from "../../runtime/form/state/phases.js";
import { formOf } from "../support/forms.js";
import { enter, newDevice, prepared, valuesIn } from "./device.js";

const open = (form, host) => newDevice().open(form, host);
const answersOf = (store) => Object.fromEntries(prepared(store).answers.map(({ id, value }) => [id, value]));

const NAME = { id: "name", type: "text", label: "Name", required: true };
const MEAL = { id: "meal", type: "radio", label: "Meal", options: ["Fish", "Tofu"], default: "Tofu" };
const guests = (questions, more) => formOf({ id: "g", type: "repeat", questions, ...more });
const removeNumber = (store, number) => removeEntry(store, store.form.questions[0], number);

test("an added entry counts as soon as it shows a value, a suggested one too", () => {
  const store = enter(open(guests([MEAL])), { "g.1.meal": "Fish", g: "3" });
  assert.deepEqual(prepared(store).answers, [
    { id: "g", label: "Q0", value: "3" },
    { id: "g.1.meal", label: "Q0 1: Meal", value: "Fish" },
    { id: "g.2.meal", label: "Q0 2: Meal", value: "Tofu", defaulted: true },
    { id: "g.3.meal", label: "Q0 3: Meal", value: "Tofu", defaulted: true },
  ]);
  removeNumber(store, 1);
  removeNumber(store, 1);
  assert.deepEqual(answersOf(store), { g: "1", "g.1.meal": "Tofu" });
});

test("the entries that a repeat starts with count only once the person touches it, also after a reload", () => {
  const [device, form] = [newDevice(), guests([NAME, MEAL])];
  const store = device.open(form);
  acceptSuggestions(store);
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
  flagOpenQuestions(store);
  removeNumber(store, 1);
  assert.deepEqual([...store.state.flagged], ["g.2.name"]);
  removeNumber(store, 2);
  assert.deepEqual([...store.state.flagged], []);
  undoLatest(store);
  assert.deepEqual([...store.state.flagged], ["g.2.name"]);
  removeNumber(device.open(form), 1);
  device.notifyTabs();
  assert.deepEqual([...store.state.flagged], ["g.1.name"]);
});

test("edits are undone one by one, keep notes, and new work ends their Undo", () => {
  const store = open(formOf({ type: "multiselect", options: ["A", "B"] }, {}));
  store.enter("q0", { value: ["A"], note: "why" });
  for (const value of [["A", "B"], [], []]) enterUndoably(store, "q0", { value }, "optionsChosen");
  assert.deepEqual(store.state.inputs.get("q0"), { value: [], note: "why" });
  undoLatest(store);
  assert.deepEqual(valuesIn(store), { q0: ["A", "B"] });
  undoLatest(store);
  assert.deepEqual([valuesIn(store), store.state.undo], [{ q0: ["A"] }, undefined]);
  enterUndoably(store, "q0", { value: [] }, "optionsChosen");
  enter(store, { q1: "new" });
  assert.equal(store.state.undo, undefined);
});

test("Undo after clearing twice brings back all that the form held", () => {
  const store = enter(open(formOf({})), { q0: "typed" });
  store.edit({ comment: "Thanks" });
  decline(store);
  clearDraft(store);
  clearDraft(store);
  assert.deepEqual([valuesIn(store), store.state.phase.name], [{}, "filling"]);
  undoLatest(store);
  const { comment, phase, undo } = store.state;
  assert.deepEqual([valuesIn(store), comment, phase.name, undo], [{ q0: "typed" }, "Thanks", "declining", undefined]);
});

test("a half-typed date blocks while it is on screen, and not once its picker has been written anew", () => {
  const halfTyped = { value: "", unfinished: true };
  const day = { id: "day", type: "date", label: "Day" };
  const store = enter(open(guests([day])), { g: "3" });
  store.enter("g.1.day", halfTyped);
  removeNumber(store, 2);
  undoLatest(store);
  assert.equal(prepared(store), undefined);
  removeNumber(store, 1);
  undoLatest(store);
  assert.deepEqual(answersOf(store), { g: "0" });
  store.enter("g.1.day", halfTyped);
  clearDraft(store);
  undoLatest(store);
  assert.deepEqual(answersOf(store), { g: "0" });
});

test("nothing changes answers on their way; a failure keeps the draft, and arrival removes it", async () => {
  const device = newDevice();
  const replies = [{ reason: "", canRetry: true }, undefined];
  const sent = [];
  async function deliver({ answers }) {
    sent.push(answers[0].value);
    return replies.shift();
  }
  const outlet = { send: deliver };
  const store = enter(device.open(formOf({})), { q0: "first" });
  const sending = [send(store, outlet), send(store, outlet)];
  enter(store, { q0: "too late" });
  await Promise.all(sending);
  assert.deepEqual([store.state.phase.name, valuesIn(device.open(formOf({})))], ["reviewing", { q0: "first" }]);
  await send(enter(store, { q0: "second" }), outlet);
  assert.deepEqual([sent, store.state.phase.name, device.text], [["first", "second"], "sent", null]);
});
