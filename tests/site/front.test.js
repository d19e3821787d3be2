import assert from "node:assert/strict";
import { test } from "node:test";
import { doubleTap, press } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { openForm, prepare, worker } from "../support/site.js";

test("the sentence for an agent and the guide name the site's real address", async (t) => {
  const page = await openForm(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Copy the sentence");
  await page.getByText("Copied.").waitFor();
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).includes(` ${worker.origin}/llms.txt `));
  const text = await page.locator("main").innerText();
  assert.ok(text.includes(`${worker.origin}/#z=`) && !text.includes("HOST"));
});

test("each example opens, says at its end that it is one, and leads back", async (t) => {
  const page = await openForm(t, "");
  for (const index of [0, 1, 2, 3, 4]) {
    await page.locator(".examples a").nth(index).click();
    await press(page, "Decline");
    await page.getByText("This was an example").waitFor();
    await page.getByRole("link", { name: "Back to the start page" }).click();
    await page.getByRole("button", { name: "Copy the sentence" }).waitFor();
  }
});

test("the examples of a table and a review come back with what was changed", async (t) => {
  const page = await openForm(t, "");
  await page.getByRole("link", { name: "Check the receipts" }).click();
  await page.getByText("1,223.3").first().waitFor();
  const receipts = await prepare(page);
  assert.deepEqual([receipts.changes, receipts.answers[0].value], [0, "4"]);
  await page.getByRole("link", { name: "Back to the start page" }).click();
  await page.getByRole("link", { name: "Review a plan" }).click();
  await page.getByText("Delete the old database").click();
  await page.getByRole("button", { name: /Strike$/ }).click();
  await page.getByRole("radio", { name: "Yes" }).check();
  assert.deepEqual((await prepare(page)).answers[0].edits, [{ line: 10, was: "- Delete the old database", now: "" }]);
});

test("another form does not call itself an example", async (t) => {
  const page = await openForm(t, { ...formOf({}), id: "example-trip" });
  await prepare(page);
  assert.doesNotMatch(await page.locator("#app").innerText(), /an example/);
});

test("a double tap on an example does not reach its form", async (t) => {
  const page = await openForm(t, "");
  const example = page.locator(".examples a").first();
  await example.scrollIntoViewIfNeeded();
  const option = page.getByRole("radio", { name: "remove" }).nth(3);
  await doubleTap(example, async ({ x, y }) => {
    await option.evaluate((input, y) => scrollBy(0, input.getBoundingClientRect().y + 8 - y), y);
    await page.evaluate(() =>
      document.querySelector("#app").addEventListener("click", () => (window.isReached = true)),
    );
    assert.ok(await page.evaluate(([x, y]) => !!document.elementFromPoint(x, y).closest("#app"), [x, y]));
  });
  assert.equal(await page.evaluate(() => window.isReached), undefined);
  await page.getByRole("heading", { level: 1 }).click();
  assert.equal(await page.evaluate(() => window.isReached), true);
});
