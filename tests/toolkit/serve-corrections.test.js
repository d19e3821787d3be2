// `aqf serve` with prefills, tables, reviews and several conditions.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { readJson } from "../support/forms.js";
import { cellsOf, startServer } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

const FORM = readJson("tests/fixtures/v1-prefill/served/form.json");

async function answered(t) {
  const server = await startServer(t, { args: ["--lang", "en"] });
  const form = await server.create(FORM);
  const { who, ship, lines, plan } = form.question_ids;
  const { status, text } = await server.call("POST", `${form.path}/answers`, {
    respondent_name: "R",
    given: {
      [who]: "",
      [ship]: "Van",
      [lines]: "2",
      [`${lines}.2.price`]: "12.5",
      [`${lines}.3.kind`]: "Office",
    },
    removed: { [lines]: [1] },
    edits: {
      [plan]: [
        { line: 2, was: "- Pack", now: "- Wrap" },
        { line: 3, was: "- Bill", now: "", comment: "Paid" },
      ],
    },
    changes: 7,
  });
  assert.equal(status, 201, text);
  return { server, form };
}

const CHANGES = [
  "Customer: Ann → (empty)",
  "Shipping: Bike → Van",
  "Line 1 (removed)",
  "Line 2: Price (EUR): 20 → 12.5",
  "Line 3 (added)",
  "Plan, line 2: - Pack → - Wrap",
  "Plan, line 3: - Bill (removed) (Comment: Paid)",
];

test("what was changed is stored, exported and shown", async (t) => {
  const { form } = await answered(t);
  const { who, ship, deps, lines, plan } = form.question_ids;
  const [{ answers, details }] = (await form.read("answers.json")).json.responses;
  assert.deepEqual([details.changes, answers[plan], answers[`${lines}.1.kind`]], [7, "# Steps\n- Wrap", undefined]);
  assert.deepEqual(
    [who, ship, `${deps}.a`, lines, `${lines}.2.price`].map((id) => details.questions[id]),
    [{ was: "Ann" }, { was: "", wasOther: "Bike" }, { unchanged: true }, { removed: [1] }, { was: "20" }],
  );
  assert.equal(details.questions[plan].edits[1].comment, "Paid");
  const [head, row] = cellsOf((await form.read("answers.csv")).text);
  assert.deepEqual([...head.slice(-2), ...row.slice(-2)], ["Changes", "What changed", "7", CHANGES.join("\n")]);

  const page = await newPage(t, browser);
  await page.goto(form.admin_url);
  await page.getByText("Prefill left unchanged: 1").first().waitFor();
  const response = await page.getByRole("article").innerText();
  for (const text of ["Changes: 7", "Ann", "Bike", "Line 1", "Wrap", "Paid"]) assert.ok(response.includes(text), text);
  await assertAccessible(page);
});

test("cells and conditions follow the ids and values that an edit gives", async (t) => {
  const { form } = await answered(t);
  const { ship, deps, lines } = form.question_ids;
  const corrected = structuredClone(FORM);
  const table = corrected.questions.find(({ id }) => id === "lines");
  // The author renames both columns, and gives an option with votes a value of its own.
  [table.questions[0].id, table.questions[1].id] = ["sort", "cost"];
  table.questions[0].options = [{ value: "h", label: "Home" }, "Office"];
  table.prefill = [{ sort: "Office", cost: "1" }, { sort: "h" }];
  const { status, text } = await form.manage("PUT", "", { form: corrected, revision: 1 });
  assert.equal(status, 200, text);
  const { questions } = (await form.read("admin.json")).json.form;
  assert.deepEqual(questions.find(({ id }) => id === lines).prefill, [
    { kind: "Office", price: "1" },
    { kind: "Home" },
  ]);
  assert.deepEqual(questions.at(-1).showIf, [
    { id: ship, is: ["Post"] },
    { id: `${deps}.b`, isNot: ["keep"] },
  ]);
  assert.equal(cellsOf((await form.read("answers.csv")).text)[1].at(-1), CHANGES.join("\n"));

  // The entry that was removed is not the one that has its number today.
  const page = await newPage(t, browser);
  await page.goto(form.admin_url);
  assert.deepEqual(await page.locator("article li").allTextContents(), CHANGES);
  assert.equal(await page.locator("article del").count(), 0);
});

async function save(page, server) {
  await page.getByRole("button", { name: /^Save / }).click();
  const { pathname } = new URL(await textBox(page, "Answer link").inputValue());
  const { questions } = (await server.call("GET", `${pathname}/form.json`)).json;
  return JSON.parse(JSON.stringify(questions).replace(/q_\d+_(\d+)/g, (_, index) => FORM.questions[index].id));
}

test("the builder keeps every key through import, reload, copy and edit, and cells follow their questions", async (t) => {
  const server = await startServer(t, { args: ["--lang", "en"] });
  const { questions: written } = (await server.call("POST", "/check", { form: FORM })).json.form;
  const page = await newPage(t, browser);
  await page.goto(server.origin);
  await page.getByText("Import a definition").click();
  await textBox(page, "JSON or a form link").fill(JSON.stringify(FORM));
  await press(page, "Import");
  await page.getByText("The import replaced").first().waitFor();
  await page.reload();
  assert.deepEqual(await save(page, server), written);

  const adminLink = await textBox(page, "Admin link").inputValue();
  const follow = async (name) => {
    await page.goto(adminLink);
    await page.getByRole("link", { name }).click();
  };
  await follow("Make a copy");
  assert.deepEqual(await save(page, server), written);

  await follow("Edit form");
  await page.locator("#e1-o-0").fill("Mail");
  await page.locator("#e2-o-0").fill("stay");
  await page.locator("#e3q0-o-1").fill("Work");
  await page.locator("#e3q0-o-0-remove").click();
  await page.locator("#e3-list-1-up").click();
  await page.locator("#e3-list-2-remove").click();
  await page.locator("#list-0-item").getByText("More settings").click();
  await press(page, "Remove what is prefilled");
  await page.locator("#list-6-item").getByText("More settings").click();
  await page.getByLabel("And only after").waitFor();
  await assertAccessible(page);
  const [who, , deps, lines, , , why] = await save(page, server);
  assert.deepEqual([who.prefill, deps.prefill, deps.rows[1].prefill], [undefined, "stay", "drop"]);
  assert.deepEqual(lines.prefill, [{ price: "199", kind: "Work" }, { price: "20" }]);
  assert.deepEqual(why.showIf, [
    { id: "ship", is: ["Mail"] },
    { id: "deps.b", isNot: ["stay"] },
  ]);
});
