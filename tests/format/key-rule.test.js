// One rule for keys: whatever happens to a key, the form never opens as another one in silence.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { step } from "../../runtime/format/problems.js";
import { check } from "../support/arbitraries.js";
import { anyForm } from "../support/corrected-forms.js";
import { formOf } from "../support/forms.js";
import { library, outcome, page } from "../support/implementations.js";

const SLIPS = {
  drop: (key, at) => key.slice(0, at) + key.slice(at + 1),
  double: (key, at) => key.slice(0, at + 1) + key.slice(at),
  swap: (key, at) => key.slice(0, at) + (key[at + 1] ?? "") + key[at] + key.slice(at + 2),
  replace: (key, at) => `${key.slice(0, at)}q${key.slice(at + 1)}`,
  capital: (key) => key[0].toUpperCase() + key.slice(1),
  snake: (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
  plural: (key) => `${key}s`,
  prefix: (key) => `field_${key}`,
};
const slip = fc.tuple(fc.constantFrom(...Object.keys(SLIPS)), fc.nat());
const misspelt = (key, [name, at]) => SLIPS[name](key, at % key.length);

/** Every object of a definition, with its pointer. */
function objectsIn(value, pointer = "") {
  if (typeof value !== "object" || !value) return [];
  const inner = Object.entries(value).flatMap(([key, item]) => objectsIn(item, step(pointer, key)));
  return Array.isArray(value) ? inner : [{ object: value, pointer }, ...inner];
}

/** A copy of the definition, its objects, and one of its keys, which has been taken out. */
function withoutOneKey(definition, place) {
  const copy = JSON.parse(JSON.stringify(definition));
  const objects = objectsIn(copy);
  const keys = objects.flatMap((owner) => Object.keys(owner.object).map((key) => ({ ...owner, key })));
  const { object, pointer, key } = keys[place % keys.length];
  const value = object[key];
  delete object[key];
  return { copy, owner: { object, pointer }, key, value };
}

async function assertNotSilent(original, text, pointer) {
  const [{ form: meant }, reading] = [await page({ text: JSON.stringify(original) }), await page({ text })];
  assert.deepEqual(outcome(await library({ text })), outcome(reading));
  if (reading.problems || reading.form.ignored?.includes(pointer)) return;
  // Other ignored keys may lie below the changed one, which changes their pointers.
  const counted = (form) => ({ ...form, ignored: form.ignored?.length });
  assert.deepEqual(counted(reading.form), counted(meant), text);
}

test("a misspelt key leaves the form the same, is a problem, or is listed as ignored", () =>
  check(1500, anyForm, fc.nat(), slip, async (definition, place, how) => {
    const { copy, owner, key, value } = withoutOneKey(definition, place);
    const written = misspelt(key, how);
    owner.object[written] = value;
    await assertNotSilent(definition, JSON.stringify(copy), step(owner.pointer, written));
  }));

/** Where a key is valid and has its effect, it was not misplaced: the author wrote another form. */
async function takesEffect(definition, target, key, value) {
  const without = (await page({ text: JSON.stringify(definition) })).form;
  target.object[key] = value;
  const withKey = (await page({ text: JSON.stringify(definition) })).form;
  const seen = (form) => JSON.stringify({ ...form, ignored: undefined });
  return !!withKey && seen(withKey) !== seen(without);
}

const saysNothing = (value) => value === false || value === "";
const isImplied = (key, { type }) =>
  key === "exclusive" || ["integer scale", "multiple multiselect"].includes(`${key} ${type}`);

test("a key on another object has its effect there, is a problem, or is listed as ignored", () =>
  check(1500, anyForm, fc.nat(), fc.nat(), async (definition, place, otherPlace) => {
    const { copy, owner, key, value } = withoutOneKey(definition, place);
    const targets = objectsIn(copy).filter(({ object }) => object !== owner.object && !(key in object));
    const target = targets[otherPlace % targets.length];
    fc.pre(!!target && !saysNothing(value) && !isImplied(key, target.object));
    fc.pre(!(await takesEffect(copy, target, key, value)));
    // These are valid, and say what the object said already.
    fc.pre(
      !(key === "unit" && !value.trim()) &&
        !(key === "label" && [target.object.value, target.object.id].includes(value)),
    );
    fc.pre(!(key === "value" && target.object.id === value));
    await assertNotSilent(definition, JSON.stringify(copy), step(target.pointer, key));
  }));

test("a misspelt key in a plain link leaves the form the same, or is a problem", () =>
  check(600, anyForm, fc.nat(), slip, async (definition, place, how) => {
    const { fragments } = await library({ text: JSON.stringify(definition) });
    const pairs = fragments.plain.split("&");
    const at = place % (pairs.length - 1);
    const [key] = pairs[at].split("=");
    pairs[at] = misspelt(key, how) + pairs[at].slice(key.length);
    await assertNotSilent(definition, `https://forms.example/#${pairs.join("&")}`);
  }));

test("the answers list ignored keys, also in their short form and from a written link", async () => {
  const text = JSON.stringify({ $schema: "s", ...formOf({ header: "H" }) });
  const ignored = ["/$schema", "/questions/0/header"];
  for (const link of [text, ...Object.values((await library({ text })).fragments)]) {
    assert.deepEqual((await page({ text: link })).form.ignored, ignored);
    const pasted = JSON.stringify({ formId: JSON.parse(text).id, given: {} });
    assert.deepEqual((await library({ text: link, pasted })).answers.ignored, ignored);
  }
});

test("a reader reports at most 100 problems and ignored keys, each of bounded length", async () => {
  const many = (value) =>
    Object.fromEntries(Array.from({ length: 500 }, (_, at) => [`k${at}${"x".repeat(900)}`, value]));
  const broken = JSON.stringify(formOf({}, { showIf: { id: "q0", ...many(1) } }));
  for (const read of [page, library]) {
    const { problems } = await read({ text: broken });
    assert.equal(problems.length, 100);
    assert.ok(problems.every(({ pointer, message }) => pointer.length <= 301 && message.length < 300));
    assert.equal((await read({ text: JSON.stringify(formOf(many(1))) })).form.ignored.length, 100);
  }
  const pasted = JSON.stringify({ formId: formOf({}).id, given: many("x") });
  assert.equal((await library({ text: JSON.stringify(formOf({})), pasted })).problems.length, 100);
});
