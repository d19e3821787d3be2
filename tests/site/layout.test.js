// How much room a form takes, and that nothing covers what the person needs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { openForm } from "../support/site.js";

const PHONE = { width: 390, height: 844 };

test("ten short text questions take at most two screens of a phone", async (t) => {
  const questions = Array.from({ length: 10 }, (_, at) => ({ label: `What is item ${at}?`, required: at < 5 }));
  const page = await openForm(t, formOf(...questions), { viewport: PHONE });
  await textBox(page, "What is item 9?").waitFor();
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  assert.ok(height <= 2 * PHONE.height, `${height} px`);
  await assertAccessible(page);
});

test("text areas grow and shrink with their text, at any width", async (t) => {
  const text = "Some words that wrap. ".repeat(30);
  const page = await openForm(t, formOf({ type: "textarea", default: text }), { viewport: PHONE });
  await press(page, "Q0: Add a note");
  await press(page, "Decline");
  const boxes = ["Q0", "Q0: Note", "Reason (optional)"].map((name) => textBox(page, name));
  const measure = (box) => box.evaluate(({ clientHeight, scrollHeight }) => ({ clientHeight, scrollHeight }));
  for (const box of boxes.slice(1)) await box.fill(`${text}\n`);
  await page.setViewportSize({ width: 320, height: 600 });
  for (const box of boxes) {
    const { clientHeight, scrollHeight } = await measure(box);
    assert.equal(clientHeight, scrollHeight);
    await box.fill("Short");
    assert.ok((await measure(box)).clientHeight < 100);
  }
});
