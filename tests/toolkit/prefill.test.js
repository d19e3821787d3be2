// `--prefill` fills a form in from an earlier round's answers, or from an object of values.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { aqf, fileOf } from "../support/aqf.js";

const FORM = {
  title: "Order",
  questions: [
    { id: "name", type: "text", label: "Name" },
    { id: "city", type: "text", label: "City", default: "Bonn" },
    { id: "gift", type: "checkbox", label: "Gift" },
    { id: "card", type: "text", label: "Card", showIf: { id: "gift" } },
    { id: "ship", type: "radio", label: "Ship", options: ["post", "van"], other: true },
    { id: "extras", type: "multiselect", label: "Extras", options: ["bag", "bow"], other: true },
    { id: "deps", type: "grid", label: "Deps", options: ["keep", "drop"], rows: ["a", "b"] },
    {
      id: "lines",
      type: "repeat",
      label: "Line",
      questions: [
        { id: "item", type: "select", label: "Item", options: ["Desk", "Lamp"], other: true },
        { id: "price", type: "number", label: "Price" },
      ],
    },
  ],
};
const FILLED = {
  name: { prefill: "Zoë" },
  ship: { prefill: "", prefillOther: "Bike" },
  extras: { prefill: ["bow"], prefillOther: "Tag" },
  deps: { rows: [undefined, "drop"] },
  lines: { prefill: [{ item: "Desk", price: "199" }, { item: "Stool" }] },
};
const VALUES = {
  name: "Zoë",
  ship: "Bike",
  extras: ["bow", "Tag"],
  deps: { b: "drop" },
  lines: [{ item: "Desk", price: 199 }, { item: "Stool" }],
};

const flagsOf = (prefills) => prefills.flatMap((prefill) => ["--prefill", fileOf(prefill)]);
const argumentOf = (form) => (typeof form === "string" ? form : fileOf(form));

/** Makes the link. `filled` holds what it has filled in, by id. */
async function linked(form, ...prefills) {
  const base = ["--base", "https://forms.example", "--format", "json"];
  const { code, stdout, stderr } = await aqf(["link", argumentOf(form), ...base, ...flagsOf(prefills)]);
  const remarks = stderr.replace(/Warning: The link has.*\n/, "");
  if (code) return { code, remarks };
  const { id, questions } = JSON.parse((await aqf(["decode", stdout.trim()])).stdout);
  const filled = questions.flatMap(({ id, prefill, prefillOther, content, rows = [] }) => {
    const ofRows = rows.some((row) => row.prefill) && rows.map((row) => row.prefill);
    const keys = Object.entries({ prefill, prefillOther, content, rows: ofRows || undefined });
    const given = keys.filter(([, value]) => value !== undefined);
    return given.length ? [[id, Object.fromEntries(given)]] : [];
  });
  return { link: stdout.trim(), id, filled: Object.fromEntries(filled), remarks };
}

test("values, short answers and full answers in prose fill in the same", async () => {
  const { id, link } = await linked(FORM);
  const short = {
    formId: id,
    given: { ...VALUES, deps: undefined, "deps.b": "drop", lines: "2" },
    other: ["ship", "extras", "lines.2.item"],
    defaulted: { city: "Bonn" },
  };
  Object.assign(short.given, { "lines.1.item": "Desk", "lines.1.price": "199", "lines.2.item": "Stool" });
  const full = (await aqf(["read", fileOf(short), "--form", link])).stdout;
  const nextRound = { ...FORM, title: "Order, once more" };
  for (const form of [FORM, nextRound]) {
    for (const answers of [short, `Here you go:\n> ${full.replaceAll("\n", "\n> ")}\nThanks {really}`]) {
      const { filled, remarks } = await linked(form, answers);
      assert.deepEqual(filled, FILLED);
      assert.match(remarks, /^Warning: .*left untouched, so they were not filled in: "city"\. \[\w+\]\n$/);
    }
  }
  const { filled, remarks } = await linked(FORM, `\ufeff\`\`\`json\r\n${JSON.stringify(VALUES)}\r\n\`\`\``);
  assert.deepEqual([filled, remarks], [FILLED, ""]);
});

test("a made-up id belongs to the filled form, and corrections carry into the round after", async () => {
  const plan = { id: "plan", type: "review", label: "Plan", content: "old" };
  const form = { ...FORM, questions: [...FORM.questions, plan] };
  const values = { ...VALUES, plan: "- a\n- b" };
  const { id, link } = await linked(form, values);
  const corrections = {
    formId: id,
    given: { name: "", "lines.2.price": "5" },
    removed: { lines: [1] },
    edits: { plan: [{ line: 1, was: "- a", now: "" }] },
    changes: 4,
  };
  const read = (...args) => aqf(["read", fileOf(corrections), "--form", ...args]);
  const [byLink, byFlag] = [await read(link), await read(fileOf(form), ...flagsOf([values]))];
  assert.deepEqual([JSON.parse(byLink.stdout).changes, byFlag.stdout], [4, byLink.stdout]);
  assert.match((await read(fileOf(form))).stderr, /another version/);

  const { name: _cleared, ...kept } = FILLED;
  const corrected = { ...kept, lines: { prefill: [{ item: "Stool", price: "5" }] }, plan: { content: "- b" } };
  for (const ways of [
    [link, corrections],
    [form, values, corrections],
    [form, byLink.stdout],
  ]) {
    const next = await linked(...ways);
    assert.deepEqual(next.filled, corrected);
    assert.notEqual(next.id.split("-")[1], id.split("-")[1]);
  }
  assert.match((await linked(form, corrections)).remarks, /hold only what was changed/);
  assert.equal((await linked({ ...form, id: "own" }, values)).id, "own");
});

test("an id that matches nothing is a warning, and a value that cannot be shown a problem", async () => {
  const stray = await linked(FORM, { nmae: "A", "deps.c": "keep", lines: [{ price: "1O5", size: 2 }] });
  assert.deepEqual(stray.filled, { lines: { prefill: [{ price: "1O5" }] } });
  assert.match(stray.remarks, /match no question.*"nmae", "deps\.c", "lines\.N\.size"\./);
  for (const [prefill, message] of [
    [{ "deps.a": "maybe" }, /The prefill does not fit.*"maybe"/],
    [{ name: { first: "A" } }, /The prefill does not fit.*"name"/],
    [{ lines: { price: 1 } }, /The prefill does not fit.*"lines"/],
    [[{ name: "A" }], /cannot be read.*a list/],
    ['{"name": "A"', /cannot be read.*not valid JSON/],
    ['{"formId": "f", "answers": [{"id": "name", "value": "A"}', /end of the answers is missing/],
    [{ formId: "f", status: "declined", answers: [{ id: "name", value: "A" }] }, /declined/],
  ]) {
    const { code, remarks } = await linked(FORM, prefill);
    assert.equal(code, 1, JSON.stringify(prefill));
    assert.match(remarks, message);
  }
});

test("an option in another case is that option, unless a person typed it for Other", async () => {
  const { filled } = await linked(FORM, { ship: " VAN.", lines: [{ item: "desk" }] });
  assert.deepEqual(filled, { ship: { prefill: "van" }, lines: { prefill: [{ item: "Desk" }] } });
  const typed = await linked(FORM, { formId: "earlier", given: { ship: "VAN" }, other: ["ship"] });
  assert.equal(typed.filled.ship.prefillOther, "VAN");
});

test("a template may leave its readonly values, fixed entries and texts to the prefill", async () => {
  const template = {
    title: "T",
    questions: [
      { id: "no", type: "text", label: "No", readonly: true },
      { ...FORM.questions.at(-1), fixed: true },
      { id: "plan", type: "review", label: "Plan" },
    ],
  };
  const values = { no: "A-7", lines: [{ item: "Desk" }], plan: "Do it" };
  const { link } = await linked(template, values);
  const [no, lines, plan] = JSON.parse((await aqf(["decode", link])).stdout).questions;
  assert.deepEqual([no.readonly, lines.fixed, plan.content], [true, true, "Do it"]);
  for (const id of Object.keys(values)) {
    assert.match((await linked(template, { ...values, [id]: undefined })).remarks, new RegExp(`does not fit.*"${id}"`));
  }
});

test("aqf file takes the flag too, and never overwrites the prefill", async () => {
  const values = fileOf({ name: "Prefilled name" });
  const command = ["file", fileOf(FORM), "--prefill", values];
  assert.match((await aqf(command)).stdout, /Prefilled name/);
  assert.equal((await aqf([...command, "--output", values])).code, 1);
  assert.equal(readFileSync(values, "utf8"), '{"name":"Prefilled name"}');
  assert.match((await aqf(["file", "-", "--prefill", "-"])).stderr, /Only one/);
});
