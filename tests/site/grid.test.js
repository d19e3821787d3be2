import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { openForm, output, prepare } from "../support/site.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const rowsOf = (count) => Array.from({ length: count }, (_, index) => `package-${index}`);
const gridOf = (count, more) => ({
  type: "grid",
  options: ["upgrade", "keep", "remove"],
  rows: rowsOf(count),
  ...more,
});
const row = (page, index) => page.getByRole("group", { name: `package-${index}`, exact: true });
const option = (page, index, name) => row(page, index).getByRole("radio", { name, exact: true });
const values = ({ answers }) => answers.map(({ value }) => value);

test('30 rows take at most 5 phone screens, and "all but two" takes three taps', async (t) => {
  const page = await openForm(t, formOf(gridOf(30, { required: true })), PHONE);
  assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) <= 5 * 844);
  await page.getByRole("button", { name: "Set all to upgrade" }).tap();
  await option(page, 3, "keep").tap();
  await option(page, 29, "remove").tap();
  const { answers } = await prepare(page);
  assert.deepEqual(
    answers.filter(({ value }) => value !== "upgrade"),
    [
      { id: "q0.package-3", label: "Q0: package-3", value: "keep" },
      { id: "q0.package-29", label: "Q0: package-29", value: "remove" },
    ],
  );
});

test("on a desktop it is a table, with each option under its heading", async (t) => {
  const page = await openForm(t, formOf(gridOf(2, { required: true })), { viewport: { width: 1000, height: 800 } });
  const heading = await page.getByRole("columnheader", { name: "keep" }).boundingBox();
  const { x } = await option(page, 1, "keep").boundingBox();
  assert.ok(heading.x < x && x < heading.x + heading.width);
  await press(page, "Prepare answers");
  await assertAccessible(page);
  await page.getByRole("link", { name: "Q0: package-1" }).click();
  await page.keyboard.press("ArrowDown");
  assert.ok(await option(page, 1, "keep").isChecked());
});

test("setting all keeps notes, and can be undone where it replaced a choice, even after a double tap", async (t) => {
  const page = await openForm(t, formOf(gridOf(2, { default: "keep" })));
  await option(page, 0, "remove").check();
  await press(page, "package-0: Add a note");
  await textBox(page, "package-0: Note").fill("unused");
  await page.getByRole("button", { name: "Set all to keep" }).dblclick();
  assert.deepEqual((await prepare(page)).answers[0], {
    id: "q0.package-0",
    label: "Q0: package-0",
    value: "keep",
    note: "unused",
  });
  await press(page, "Undo");
  assert.deepEqual(values(await output(page)), ["remove", "keep"]);
  assert.equal((await output(page)).answers[1].defaulted, true);
});

test('"Use suggestions" spares the rows that were changed, and Reset gives a row its suggestion back', async (t) => {
  const page = await openForm(t, formOf(gridOf(2, { default: "keep" })));
  const rows = ({ answers }) => answers.map(({ value, defaulted }) => (defaulted ? `${value}?` : value));
  await option(page, 0, "remove").check();
  await press(page, "Use suggestions");
  assert.deepEqual(rows(await prepare(page)), ["remove", "keep"]);
  await press(page, "package-0: Reset");
  assert.deepEqual([rows(await output(page)), await option(page, 0, "keep").isChecked()], [["keep?", "keep"], true]);
});

test('each "Set all" can be undone in turn, back to rows that were never answered', async (t) => {
  const page = await openForm(t, formOf(gridOf(2)));
  await option(page, 0, "keep").check();
  for (const name of ["Set all to upgrade", "Set all to remove", "Undo", "Undo"]) {
    await page.getByRole("button", { name }).press("Enter");
  }
  assert.deepEqual(values(await prepare(page)), ["keep", ""]);
});

test("200 rows stay usable", async (t) => {
  const page = await openForm(t, formOf(gridOf(200, { options: [..."abcdefghijk"], multiple: true })));
  await page.locator(".bulk button").first().click();
  await page.locator("#app tbody").last().locator("[value=k]").check();
  await page.locator(".primary").first().click();
  assert.deepEqual(values(JSON.parse(await page.locator("#json").inputValue())).slice(-2), [["a"], ["a", "k"]]);
});
