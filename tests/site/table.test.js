import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf, readJson } from "../support/forms.js";
import { largeTable, packedFragment } from "../support/heavy-forms.js";
import { openForm, prepare } from "../support/site.js";

const RECEIPTS = readJson("tests/forms/correct/receipts.json");
const BUDGET = readJson("tests/forms/correct/budget.json");
const PHONE = { viewport: { width: 390, height: 844 } };
const DESKTOP = { viewport: { width: 1100, height: 844 } };

const line = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}( |$)`) });
const opened = (page, name) => page.getByRole("group", { name, exact: true });
const sums = async (page) => (await page.locator(".sums").innerText()).replace(/\s+/g, " ");
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
const answerTo = ({ answers }, wanted) => answers.find(({ id }) => id === wanted);

test("on a phone, 25 receipts take four screens, a cell is two taps away, and three corrections stay short", async (t) => {
  const page = await openForm(t, RECEIPTS, PHONE);
  await page.getByRole("radio", { name: "Yes" }).check();
  assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) <= 4 * 844);
  await page.getByText("Amount: Enter a number").waitFor();
  await page.getByText("Category: Answer this question.").waitFor();
  assert.equal(await sums(page), "Total · Amount 3,043.32 EUR Values not counted: 1");

  await line(page, "Receipt 12").click();
  await opened(page, "Receipt 12").getByRole("textbox", { name: "Amount" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("105.59");
  assert.equal(await sums(page), "Total · Amount 3,148.91 EUR");
  assert.ok(await page.locator(".sums").evaluate((bar) => bar.getBoundingClientRect().bottom <= innerHeight));

  await line(page, "Receipt 3").click();
  await press(page, "Receipt 3: Remove");
  assert.equal(await sums(page), "Total · Amount 3,131.69 EUR");
  await press(page, "Prepare answers");
  await page.getByRole("link", { name: "Receipt 18: Category" }).click();
  await page.locator("select:focus").selectOption("Travel");
  await assertAccessible(page);
  await page.reload();
  const short = await prepare(page);
  assert.deepEqual(short, {
    formId: "receipts-dec",
    given: { "r.12.amount": "105.59", "r.18.category": "Travel", book: true },
    removed: { r: [3] },
    changes: 3,
  });
  assert.ok((await textBox(page, "Answer JSON").inputValue()).length < 300);
});

test("an entry's line stays in view after a jump to one of its cells, and after Remove", async (t) => {
  const page = await openForm(t, RECEIPTS, PHONE);
  const isUncovered = (locator) =>
    locator.evaluate((element) => {
      const { left, width, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
    });
  await press(page, "Prepare answers");
  // The second screen is too low for the whole entry.
  for (const height of [844, 400]) {
    await page.setViewportSize({ width: 390, height });
    await page.getByRole("link", { name: "Receipt 18: Category" }).click();
    assert.ok(await isUncovered(line(page, "Receipt 18")));
    assert.ok(await isUncovered(page.locator("select:focus")));
  }
  await press(page, "Receipt 18: Remove");
  assert.ok(await isUncovered(line(page, "Receipt 18")));
});

test("on a desktop, keys move between rows, and each change, removal and addition can be undone", async (t) => {
  const page = await openForm(t, { ...RECEIPTS, output: undefined }, DESKTOP);
  const amount = (number) => textBox(page, `Receipt ${number}: Amount (EUR)`);
  const start = await sums(page);
  assert.equal(await page.getByRole("columnheader").count(), 6);
  assert.equal(await page.locator(".too-wide").count(), 0);
  await press(page, "Receipt 2: Remove");
  await amount(1).press("Enter");
  await page.keyboard.type("1");
  assert.equal(await amount(3).inputValue(), "1");
  await page.keyboard.press("ArrowUp");
  assert.ok(await hasFocus(amount(1)));
  await press(page, "Add another");
  await amount(26).fill("5");
  const marks = page.getByRole("rowheader", { name: /Changed|Added|Removed/ });
  assert.deepEqual(await marks.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)), [
    "Receipt 2 Removed",
    "Receipt 3 Changed",
    "Receipt 26 Added",
  ]);
  await assertAccessible(page);

  await press(page, "Receipt 26: Remove");
  await press(page, "Undo");
  assert.equal(await amount(26).inputValue(), "5");
  await page.getByRole("button", { name: "Receipt 26: Remove" }).press("Enter");
  await press(page, "Receipt 2: Restore");
  await press(page, "Receipt 3: Amount: Restore 17.22");
  await press(page, "Undo");
  assert.equal(await amount(3).inputValue(), "1");
  await press(page, "Undo");
  await press(page, "Receipt 2: Restore");
  await press(page, "Receipt 3: Amount: Restore 17.22");
  assert.ok(await hasFocus(amount(3)));
  assert.equal(await sums(page), start);
  assert.equal(await page.getByRole("rowheader", { name: /Changed|Added|Removed/ }).count(), 0);
});

test("a fixed table tells what is left, asks by its conditions, takes notes, and follows the window's width", async (t) => {
  const page = await openForm(t, BUDGET, DESKTOP);
  const amount = (number) => textBox(page, `Channel ${number}: Amount (EUR)`);
  assert.equal(await page.getByRole("button", { name: /Remove|Add another/ }).count(), 0);
  assert.equal(await page.getByRole("textbox").count(), 5);
  await amount(3).fill("0");
  await textBox(page, "Channel 3: Why nothing?").fill("Nobody reads it");
  assert.equal(await sums(page), "Total · Amount 110,000 EUR 10,000 EUR left");
  await press(page, "Prepare answers");
  await page.getByRole("alert").getByText("“Amount” must add up to 120000 EUR.").waitFor();
  await page.getByRole("link", { name: "Channel" }).click();
  assert.ok(await hasFocus(amount(1)));
  await amount(1).fill("50000.1");
  assert.equal(await sums(page), "Total · Amount 120,000.1 EUR 0.1 EUR too much");
  await amount(1).fill("50000");
  await press(page, "Channel 2: Details and notes");
  await press(page, "Amount: Add a note");
  await page.keyboard.type("Booked");
  await assertAccessible(page);

  await page.setViewportSize(PHONE.viewport);
  await line(page, "Channel 3").click();
  await press(page, "Channel 3: Restore");
  assert.equal(await sums(page), "Total · Amount 130,000 EUR 10,000 EUR too much");
  await press(page, "Undo");
  const answers = await prepare(page);
  assert.equal(answers.changes, 3);
  assert.equal(answerTo(answers, "b.2.amount").note, "Booked");
});

test("every type can be corrected in its cell, or else in the opened entry", async (t) => {
  const { questions } = formOf(
    { type: "yesno" },
    { type: "scale" },
    { type: "radio", options: ["a", "b"], other: true },
    { type: "checkbox" },
    { type: "multiselect", options: ["a", "b"] },
  );
  const prefill = [{ q0: true, q1: "2", q2: "mine", q3: true, q4: ["a"] }];
  const page = await openForm(t, formOf({ id: "t", label: "T", type: "repeat", questions, prefill }), DESKTOP);
  assert.equal(await page.getByRole("textbox").inputValue(), "mine");
  for (const [at, label] of ["No", "5", "b"].entries())
    await page.getByRole("combobox").nth(at).selectOption({ label });
  await page.getByRole("checkbox").uncheck();
  await press(page, "T 1: Q4: a");
  await page.getByRole("checkbox", { name: "b" }).check();
  const values = (await prepare(page)).answers.map(({ value }) => value);
  assert.deepEqual(values, ["1", false, "5", "b", false, ["a", "b"]]);
});

test("a repeat without prefill adds up its entries too", async (t) => {
  const questions = [{ id: "n", type: "number", label: "Share", mustSum: 0.3 }];
  const page = await openForm(t, formOf({ type: "repeat", min: 2, questions }), { locale: "de-DE" });
  await page.getByRole("textbox").first().fill("0,1");
  assert.equal(await sums(page), "Summe · Share 0,1 0,2 übrig");
  await page.getByRole("textbox").last().fill("0,2");
  assert.equal(await sums(page), "Summe · Share 0,3");
  await page.getByRole("textbox").first().fill("-12345678901234567890,7000");
  assert.equal(await sums(page), "Summe · Share -12.345.678.901.234.567.890,50 12.345.678.901.234.567.890,80 übrig");
});

test("a large table makes inputs only for a row that the person comes to", async (t) => {
  const page = await openForm(t, packedFragment(largeTable(100, 10)), DESKTOP);
  const last = page.locator(".entry-table tbody").last();
  await last.waitFor();
  assert.equal(await page.locator("tbody input").count(), 0);
  await last.locator(".cell-text").first().focus();
  await page.keyboard.press("End");
  await page.keyboard.type("!");
  assert.equal(await page.locator("input:focus").inputValue(), "Item 100!");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false);
});
