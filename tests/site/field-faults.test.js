// What goes wrong in real browsers' inputs and clipboards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { openForm, prepare } from "../support/site.js";

test("a number survives the wheel, can be negative on a phone, and is never guessed", async (t) => {
  const page = await openForm(t, formOf({ type: "number" }));
  const box = textBox(page, "Q0");
  assert.equal(await box.getAttribute("inputmode"), null);
  await box.fill("-100");
  await box.hover();
  await page.mouse.wheel(0, 100);
  assert.equal((await prepare(page)).answers[0].value, "-100");
  await box.fill("1,500");
  assert.equal((await prepare(page)).answers[0].value, "1500");
});

test("a half-filled date is flagged, and a year has four digits", async (t) => {
  const page = await openForm(t, formOf({ type: "date" }));
  await textBox(page, "Q0").pressSequentially("0301");
  await press(page, "Prepare answers");
  assert.match(await page.getByRole("alert").innerText(), /complete date/);
  await page.getByRole("link", { name: "Q0" }).click();
  await page.keyboard.type("0301202610");
  assert.match((await prepare(page)).answers[0].value, /^\d{4}-03-01$/);
});

test("a year of two digits is asked for again", async (t) => {
  const page = await openForm(t, formOf({ type: "date" }));
  await textBox(page, "Q0").pressSequentially("030427");
  await press(page, "Prepare answers");
  assert.match(await page.getByRole("alert").innerText(), /year with four digits/);
});

test("Enter neither submits nor moves the focus", async (t) => {
  const page = await openForm(t, formOf({}, {}));
  await textBox(page, "Q0").press("Enter");
  await textBox(page, "Q0").dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: true });
  await page.keyboard.type("still here");
  assert.deepEqual(
    [await textBox(page, "Q0").inputValue(), await textBox(page, "Answer JSON").count()],
    ["still here", 0],
  );
});

test("without the clipboard API, copying falls back; when that fails too, the page says so", async (t) => {
  const cases = [
    ["delete Navigator.prototype.clipboard", /^Copied/],
    [
      "navigator.clipboard.writeText = () => Promise.reject(Error()); document.execCommand = () => false",
      /copy it by hand/,
    ],
  ];
  for (const [init, message] of cases) {
    const page = await openForm(t, formOf({}), { init });
    await prepare(page);
    // It comes to lie where "Prepare answers" was, so a tap this soon would count as a double tap.
    await page.getByRole("button", { name: "Copy answers" }).press("Enter");
    await page.getByText(message).waitFor();
    assert.ok(
      await textBox(page, "Answer JSON").evaluate((box) => box.selectionEnd - box.selectionStart === box.value.length),
    );
    assert.equal(await page.getByText(/^Copied/).count(), message.test("Copied") ? 1 : 0);
  }
});

test("Hebrew runs right to left, and the JSON left to right without direction marks", async (t) => {
  const label = "מה שם ה-API?";
  const page = await openForm(t, formOf({ label }));
  await textBox(page, label).fill("שלום");
  assert.deepEqual((await prepare(page)).answers, [{ id: "q0", label, value: "שלום" }]);
  const direction = (locator) => locator.evaluate((element) => getComputedStyle(element).direction);
  const parts = [page.getByText(label).first(), textBox(page, label), textBox(page, "Answer JSON")];
  assert.deepEqual(await Promise.all(parts.map(direction)), ["rtl", "rtl", "ltr"]);
  await textBox(page, label).fill("Hello");
  assert.equal(await direction(textBox(page, label)), "ltr");
});

test("a long output shows its size", async (t) => {
  const page = await openForm(t, formOf({ type: "textarea" }));
  await textBox(page, "Q0").fill("x".repeat(5000));
  await prepare(page);
  assert.match(await page.locator(".finish").innerText(), /This is 5\d{3} characters/);
});

test("a very long output is copied as it is now, even in the middle of typing", async (t) => {
  const page = await openForm(t, formOf({ type: "textarea" }, {}), { permissions: ["clipboard-read"] });
  await textBox(page, "Q0").fill("x ".repeat(60_000));
  await prepare(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await textBox(page, "Q1").fill("latest");
  await press(page, "Copy answers");
  await page.getByText(/^Copied/).waitFor();
  assert.equal(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).answers[1].value, "latest");
});
