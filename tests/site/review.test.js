// Marking up a review, and the last screen's list of changes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, doubleTap, press, textBox } from "../support/browser.js";
import { formOf, readJson } from "../support/forms.js";
import { packedFragment } from "../support/heavy-forms.js";
import { openForm, output, prepare } from "../support/site.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const sample = (name) => readJson(`tests/forms/correct/${name}.json`);
const reviewOf = (content) => formOf({ type: "review", content });
const passage = (page, text) => page.locator(".wording", { hasText: text });
const tools = (page) =>
  page.locator(".passage-tools button").evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
const focusedName = (page) => page.evaluate(() => document.activeElement.ariaLabel);
const changes = async (page) =>
  (await page.locator(".changes :is(h4, dt, dd)").allInnerTexts()).map((text) => text.trim());
const editsOf = ({ answers }) => answers[0].edits;

async function mark(page, text, tool, typed) {
  await passage(page, text).click();
  await press(page.locator(".passage-tools"), tool);
  if (typed === undefined) return;
  await page.locator(".passage-tools textarea").fill(typed);
  await press(page, "Done");
}

test("a step of the plan is struck in two taps, and the last screen names it and leads back to it", async (t) => {
  const page = await openForm(t, sample("plan"), PHONE);
  await page.getByRole("heading", { name: "11. Drop the old column" }).tap();
  await page.getByRole("button", { name: "Strike" }).tap();

  const step = ["11. Drop the old column", "This cannot be undone.", "Frees about 330 MB."];
  const command = "ALTER TABLE orders DROP COLUMN customer_id;";
  assert.deepEqual(await page.locator(".review del").allTextContents(), [...step, command]);
  await page.getByRole("radio", { name: "Yes" }).check();
  const was = `## ${step.join("\n- ")}\n\`${command}\``;
  assert.deepEqual((await prepare(page)).edits, { plan: [{ line: 51, was, now: "" }] });
  assert.deepEqual(await changes(page), ["The plan: 11. Drop the old column", [...step, command].join("\n")]);
  assert.doesNotMatch(await page.locator(".summary").innerText(), /Announce/);

  await page.getByRole("link", { name: "The plan: 11." }).click();
  assert.equal(await focusedName(page), "Mark line 51 (Struck)");
});

test("marks stand in place, survive a strike above them and a reload, and can each be undone", async (t) => {
  const content = "# Plan\r\n- [x] Wait *24* hours\r\n- [ ] Drop it\r\n\r\n> Note\r\n# Patch\r\n```diff\r\n+a\r\n```";
  const page = await openForm(t, reviewOf(content), PHONE);
  await mark(page, "Wait", "Reword", "- [x] Wait *48* hours\n- Tell us");
  assert.deepEqual(await page.locator(".reworded :is(del, ins)").allTextContents(), ["24", "48", "\n- Tell us"]);
  assert.equal(await passage(page, "Wait").getByRole("img", { name: "Done" }).count(), 1);
  await mark(page, "Drop it", "Comment", "Why?");
  await mark(page, "Plan", "Strike");
  await passage(page, "+a").click();
  assert.deepEqual(await tools(page), ["Comment", "Done"]);
  await press(page, "Comment");
  await page.keyboard.type("Fine");
  const [why, fine] = [
    { line: 3, was: "- [ ] Drop it", comment: "Why?" },
    { line: 8, was: "+a", comment: "Fine" },
  ];
  assert.deepEqual(editsOf(await prepare(page)), [{ line: 1, was: content.split("\r\n# ")[0], now: "" }, why, fine]);
  await assertAccessible(page);

  await page.reload();
  await mark(page, "Note", "Restore");
  assert.deepEqual(editsOf(await prepare(page)), [
    { line: 2, was: "- [x] Wait *24* hours", now: "- [x] Wait *48* hours\r\n- Tell us" },
    why,
    fine,
  ]);

  await mark(page, "Wait", "Restore");
  await press(page, "Undo");
  assert.equal(editsOf(await output(page))[0].now, "- [x] Wait *48* hours\r\n- Tell us");
  await mark(page, "Wait", "Restore");
  await mark(page, "+a", "Comment", " ");
  await page.locator(".passage-comment").click();
  await press(page, "Delete comment");
  assert.deepEqual((await output(page)).answers, [{ id: "q0", label: "Q0", value: content, unchanged: true }]);
  assert.equal(await passage(page, "Wait").locator("em").textContent(), "24");
  assert.equal(await page.locator(".summary .changes").innerText(), "Nothing was changed.");
});

test("a rewording is typed without the passage's marker, and the answer has that once", async (t) => {
  const cases = [
    // The line, what its box holds, what is typed, and the line in the answer.
    ["## 1. Index", "1. Index", "2. Index", "## 2. Index"],
    ["- About 25 minutes.", "About 25 minutes.", "About 40 minutes.", "- About 40 minutes."],
    ["  - Inner", "Inner", "- Nested", "  - Nested"],
    ["- [x] Wait", "Wait", "[ ] Wait", "- [ ] Wait"],
    ["- Gone", "Gone", "", ""],
  ];
  const page = await openForm(t, reviewOf(cases.map(([line]) => line).join("\n")), PHONE);
  for (const [, shown, typed] of cases) {
    await mark(page, shown, "Reword");
    const box = page.locator(".passage-tools textarea");
    assert.equal(await box.inputValue(), shown);
    await box.fill(typed);
    await press(page, "Done");
  }
  assert.equal(await passage(page, "About").textContent(), "About 2540 minutes.");
  await mark(page, "About", "Reword");
  assert.equal(await page.locator(".passage-tools textarea").inputValue(), "About 40 minutes.");
  assert.deepEqual(
    editsOf(await prepare(page)).map(({ now }) => now),
    cases.map((one) => one.at(-1)),
  );
});

test("a tap on a line under a struck heading outlines all that Restore would bring back", async (t) => {
  const page = await openForm(t, reviewOf("# Drop\n- first\n- second\n# Keep"), PHONE);
  const outlined = () =>
    page
      .locator(".passage")
      .evaluateAll((all) =>
        all.filter((one) => getComputedStyle(one).boxShadow !== "none").map((one) => one.dataset.line),
      );
  await mark(page, "Drop", "Strike");
  await passage(page, "first").click();
  assert.deepEqual(await outlined(), ["1", "2", "3"]);
  await press(page, "Comment");
  assert.deepEqual(await outlined(), ["2"]);
  await passage(page, "Keep").click();
  assert.deepEqual(await outlined(), ["4"]);
});

test("the keyboard has one tab stop in a long review, and reaches every passage and tool", async (t) => {
  const content = `# A\n${"- see https://example.com\n".repeat(1997)}# B\nend`;
  const page = await openForm(t, packedFragment(reviewOf(content)));
  // The current passage's button.
  assert.equal(await page.locator(".review :is(a, button):not([tabindex='-1'])").count(), 1);
  await page.getByRole("button", { name: "Mark line 1", exact: true }).focus();
  const pressAll = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await pressAll("PageDown", "ArrowUp", "Enter", "Tab", "Tab", "Tab", "Enter");
  assert.equal(await focusedName(page), "Mark line 1998 (Struck)");
  await pressAll("End", "Space", "Tab", "Enter", "x", "Escape");
  assert.equal(await focusedName(page), "Mark line 2000");
  assert.deepEqual(
    editsOf(await prepare(page)).map(({ line, now, comment }) => [line, now ?? comment]),
    [
      [1998, ""],
      [2000, "x"],
    ],
  );
});

test("the second tap of a double tap does not land on a tool that has moved under it", async (t) => {
  const page = await openForm(t, reviewOf("- first\n- second\n- third"));
  await passage(page, "first").click();
  await doubleTap(passage(page, "second"), () => {});
  assert.deepEqual(await page.locator(".passage.open .wording").allTextContents(), ["second"]);
  assert.deepEqual(await tools(page), ["Comment", "Reword", "Strike", "Done"]);
});

test("a review beyond the limits on drawing is drawn on request, and any line can be marked", async (t) => {
  const page = await openForm(
    t,
    packedFragment(reviewOf(`${"`a` ".repeat(30_000)}\n\n${"- b\n".repeat(100_000)}- last`)),
  );
  assert.ok((await page.locator(".review *").count()) < 21_000);
  await page.locator(".long-text").click();
  assert.deepEqual(await tools(page), ["Comment", "Strike", "Done"]);
  await press(page.locator(".passage-tools"), "Strike");
  for (let taps = 0; taps < 4; taps++) await page.locator(".range").last().click();
  await page.locator(".handle:focus").press("End");
  await mark(page, "last", "Strike");
  await page.reload();
  assert.equal(await page.locator(".struck").last().textContent(), "- last");
  assert.equal(await page.locator(".struck").count(), 2);
});

test("the last screen shows a long text's changed words, and not the whole text again", async (t) => {
  const form = sample("draft-mail");
  const page = await openForm(t, form);
  await textBox(page, /^Subject/).fill("Maintenance");
  await textBox(page, /^Message/).fill(form.questions[2].prefill.replace("Thursday", "Friday"));
  await page.getByRole("radio", { name: "Yes" }).check();
  await prepare(page);
  assert.deepEqual(await page.locator(".changes :is(dt, del, ins)").allTextContents(), [
    ...["Subject", "Planned maintenance on 10 January", "Maintenance"],
    ...["Message", "Thursday", "Friday"],
  ]);
  const summary = page.locator(".summary");
  assert.match(await summary.innerText(), /^Changes\b.*Send it\?\s+Yes\s+Unchanged: 1$/s);
  assert.doesNotMatch(await summary.innerText(), /upgrade the database/);
  await summary.getByText("Unchanged: 1").click();
  await summary.getByText("customer@example.org").waitFor();
  await assertAccessible(page);
});

test("a gap between changes in different paragraphs stands on a line of its own", async (t) => {
  const { prefill } = sample("draft-mail").questions[2];
  const page = await openForm(t, formOf({ type: "textarea", prefill }), PHONE);
  await textBox(page, /^Q0/).fill(
    prefill.replace("Sunday", "Monday").replace("70", "90").replace("Thursday", "Friday"),
  );
  await prepare(page);
  assert.match((await changes(page))[1], /Monday[^\n]* … [^\n]*90 minutes.*for you: the\n…\nwindow is/s);
});

test("the last screen names changed, removed and added entries, and folds the untouched ones away", async (t) => {
  const [table] = sample("receipts").questions;
  const prefill = table.prefill.map((cells) => ({ ...cells, category: "Office", amount: "1.50" }));
  const page = await openForm(t, formOf({ ...table, prefill }), { viewport: { width: 1100, height: 844 } });
  await textBox(page, "Receipt 7: Amount (EUR)").fill("2");
  await press(page, "Receipt 2: Remove");
  await press(page, "Add another");
  await page.getByLabel("Receipt 26: Date", { exact: true }).fill("2026-12-31");
  await textBox(page, "Receipt 26: Merchant").fill("Kiosk");
  await textBox(page, "Receipt 26: Amount (EUR)").fill("3");
  await page.getByRole("combobox", { name: "Receipt 26: Category" }).selectOption("Meals");
  await prepare(page);
  const told = (await changes(page)).join("\n").replace(/\s+/g, " ");
  assert.match(told, /^Receipt 2 Removed: .* · Skyway Air · 1.50 EUR · Office Receipt 7 /);
  assert.ok(told.includes(` Receipt 7 (${prefill[6].merchant}): Amount 1.50 EUR 2 EUR `), told);
  assert.match(told, / Receipt 26 Added: Date: .* · Merchant: Kiosk · Amount: 3 EUR · Category: Meals$/);
  assert.equal(await page.locator(".summary dt").count(), 3);
  assert.equal(await page.locator(".summary summary").textContent(), "Unchanged: 95");
});
