// How much room a form takes, and that nothing covers what the person needs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf, WIDE_TABLE } from "../support/forms.js";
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

test("with every notice on show, the first question starts in the upper half of a phone", async (t) => {
  const suggested = Array.from({ length: 8 }, () => ({ type: "yesno", default: true }));
  const page = await openForm(t, formOf({}, ...suggested), { viewport: PHONE });
  await textBox(page, "Q0").fill("Mine");
  // An hour later, the notice of the draft also has buttons.
  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await page.reload();
  await page.getByRole("button", { name: "Start over" }).waitFor();
  const heights = await page.locator(".notice").evaluateAll((all) => all.map((notice) => notice.offsetHeight));
  assert.equal(heights.length, 3);
  assert.ok(heights[0] + heights[1] + heights[2] < PHONE.height / 4, `${heights}`);
  assert.ok((await textBox(page, "Q0").boundingBox()).y < PHONE.height / 2);
  await assertAccessible(page);
});

test("the Undo bar covers neither the last buttons nor the control in use, and can be closed", async (t) => {
  const options = Array.from({ length: 30 }, (_, at) => `Option ${at}`);
  const form = formOf({}, {}, {}, {}, {}, { type: "multiselect", options });
  const page = await openForm(t, form, { viewport: { width: 390, height: 500 } });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const lowerToEdge = (target) =>
    target.evaluate((one) => scrollBy(0, one.getBoundingClientRect().bottom - innerHeight + 12));
  const isOnTop = (target) =>
    target.evaluate((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  const [all, filter] = [button("Q5: All"), page.getByRole("searchbox")];
  await all.focus();
  await lowerToEdge(all);
  await page.keyboard.press("Enter");
  assert.deepEqual([await isOnTop(all), await isOnTop(filter), await isOnTop(button("Undo"))], [true, true, true]);
  await lowerToEdge(filter);
  await filter.evaluate((box) => box.focus({ preventScroll: true }));
  assert.ok(await isOnTop(filter));
  for (const name of ["Prepare answers", "Decline"]) {
    await lowerToEdge(button(name));
    assert.ok(await isOnTop(button(name)), name);
  }
  await press(page, "Close");
  assert.deepEqual([await button("Undo").count(), await page.locator(":checked").count()], [0, 30]);
  await press(page, "Q5: None");
  await press(page, "Undo");
  assert.equal(await page.locator(":checked").count(), 30);
});

test("a wide screen has an outline that leads to each section on show, and leaves the address alone", async (t) => {
  const section = (label, question = {}) => [{ type: "heading", label }, question, question, question];
  const form = formOf(...section("One"), ...section("Two", { showIf: { id: "q1" } }), ...section("Three"));
  const page = await openForm(t, form, { viewport: { width: 1280, height: 600 } });
  const [address, outline] = [page.url(), page.getByRole("navigation", { name: "Sections" })];
  const lines = async () =>
    (await outline.getByRole("button").allInnerTexts()).map((line) => line.replace(/\s+/g, " "));
  assert.deepEqual(await lines(), ["One 0/3 0 of 3 answered", "Three 0/3 0 of 3 answered"]);
  await textBox(page, "Q1").fill("x");
  assert.deepEqual((await lines()).slice(0, 2), ["One 1/3 1 of 3 answered", "Two 0/3 0 of 3 answered"]);
  await outline.getByRole("button", { name: "Three" }).press("Enter");
  assert.match(await outline.locator("[aria-current=true]").innerText(), /^Three/);
  await page.keyboard.press("Tab");
  assert.ok(await textBox(page, "Q9").evaluate((box) => box.matches(":focus")));
  await page.evaluate(() => scrollTo(0, 100));
  await outline.locator("[aria-current=true]", { hasText: "One" }).waitFor();
  assert.equal(page.url(), address);
  await assertAccessible(page);
  await page.setViewportSize(PHONE);
  assert.equal(await outline.count(), 0);
});

test("a wide table and a picture can be enlarged, which chooses no option", async (t) => {
  const options = [{ value: "A", description: WIDE_TABLE }];
  const picture =
    "~~~picture\n<svg xmlns='http://www.w3.org/2000/svg' width='900' height='300'><title>Map</title></svg>\n~~~";
  const form = formOf({ type: "radio", options }, { description: `a|b\n-|-\n1|2\n\n${picture}`, required: true });
  const page = await openForm(t, form, { viewport: PHONE });
  const [openers, dialog] = [page.getByRole("button", { name: /Enlarge$/ }), page.getByRole("dialog")];
  await openers.nth(1).waitFor();
  assert.equal(await openers.count(), 2, "the narrow table needs none");

  await openers.first().press("Enter");
  await dialog.getByRole("cell", { name: "Last" }).click();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.ok(await openers.first().evaluate((opener) => opener.matches(":focus")));
  assert.equal(await page.locator(":checked").count(), 0);

  await openers.last().dblclick();
  assert.ok((await dialog.getByRole("img").boundingBox()).width > 2 * PHONE.width);
  await press(dialog, "Close");
  await press(page, "Prepare answers");
  await page.getByRole("alert").getByRole("link").click();
  assert.ok(await textBox(page, "Q1 required").evaluate((box) => box.matches(":focus")));
});
