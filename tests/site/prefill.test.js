import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf, readJson } from "../support/forms.js";
import { openForm, prepare } from "../support/site.js";

const MAIL = readJson("tests/forms/correct/draft-mail.json");
const pageText = (page) => page.locator(".form").innerText();

test("a draft is filled in once, is marked when it differs, and can be restored", async (t) => {
  const page = await openForm(t, MAIL);
  const [subject, message] = ["Subject", "Message"].map((label) => textBox(page, `${label} required`));
  assert.equal(await message.inputValue(), MAIL.questions[2].prefill);
  assert.doesNotMatch(await pageText(page), /Suggested|Accept|Changed|Dear customer/);
  await subject.fill("Maintenance");
  await message.fill("Hello");
  assert.match(await pageText(page), /Changed\s+Was: Planned maintenance on 10 January/);
  assert.doesNotMatch(await pageText(page), /Dear customer/);
  await assertAccessible(page);

  await subject.fill(MAIL.questions[1].prefill);
  await press(page, "Message: Restore");
  await page.getByText("Message was restored.").waitFor();
  await press(page, "Undo");
  assert.equal(await message.inputValue(), "Hello");
  await press(page, "Message: Restore");
  assert.doesNotMatch(await pageText(page), /Changed/);
  await page.getByRole("radio", { name: "Yes" }).check();
  assert.equal((await prepare(page)).changes, 0);
});

test("a read-only prefill has no input, and a suggestion beside a prefill is only marked", async (t) => {
  const options = ["Keep", "Drop"];
  const rows = [{ id: "a", prefill: "Keep" }, { id: "b" }, { id: "c" }];
  const form = formOf(
    { prefill: "A-17", readonly: true },
    { type: "radio", options, prefill: "Keep", default: "Drop" },
    { type: "grid", options, rows, readonly: true },
  );
  const page = await openForm(t, form);
  assert.equal(await page.getByRole("textbox").count(), 0);
  assert.match(await pageText(page), /A-17.*Drop\s+Suggested/s);
  assert.doesNotMatch(await pageText(page), /Accept/);
  assert.equal(await page.locator("input:disabled").count(), 2);
  await press(page, "Set all to Drop");
  const values = (await prepare(page)).answers.map(({ value }) => value);
  assert.deepEqual(values, ["A-17", "Keep", "Keep", "Drop", "Drop"]);
});

test("a prefilled number keeps its meaning in German, and a faulty one shows as it came", async (t) => {
  const form = formOf(...["1.234", "1O5.59", "1,234"].map((prefill) => ({ type: "number", prefill })));
  const page = await openForm(t, form, { locale: "de-DE" });
  const boxes = await page.getByRole("textbox").all();
  assert.deepEqual(await Promise.all(boxes.map((box) => box.inputValue())), ["1,234", "1O5.59", "1,234"]);
  assert.equal(await page.locator(".faulty").count(), 2);
  assert.equal(await page.locator(".faulty [role=status]:not(:empty)").count(), 0);
  await boxes[1].fill("105,59");
  await boxes[2].fill("1234");
  await press(page, "Antworten vorbereiten");
  const { answers } = JSON.parse(await page.locator("textarea[readonly]").inputValue());
  assert.deepEqual(
    answers.map(({ value, was }) => [value, was]),
    [
      ["1.234", undefined],
      ["105.59", "1O5.59"],
      ["1234", "1,234"],
    ],
  );
});

test("a long suggestion is printed only while its box does not hold it", async (t) => {
  const form = formOf(
    { type: "textarea", default: "First\ntext" },
    { type: "textarea", default: "Second\ntext", required: true },
  );
  const page = await openForm(t, form);
  assert.doesNotMatch(await pageText(page), /First/);
  assert.match(await pageText(page), /Second/);
  await press(page, "Q1: Accept");
  await textBox(page, "Q0").fill("First\ntext!");
  assert.doesNotMatch(await pageText(page), /First|Second/);
});
