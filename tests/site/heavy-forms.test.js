// However much a short link unpacks to, the page draws a bounded amount and loses no text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { validate } from "../../runtime/format/definition/index.js";
import { press } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { HEAVY_FORMS, packedFragment } from "../support/heavy-forms.js";
import { openForm, prepare } from "../support/site.js";

const countElements = (page) => page.evaluate(() => document.querySelectorAll("#app *").length);

test("the format accepts each heavy form at its largest, so the page must draw it", () => {
  const rejected = Object.keys(HEAVY_FORMS).filter((name) => validate(HEAVY_FORMS[name](10)).problems);
  assert.deepEqual(rejected, []);
});

test("a text beyond the limits is shown whole, as plain text", async (t) => {
  for (const [name, scale] of [
    ["backticks", 10],
    ["numbers in Arabic", 10],
    ["table rows", 1],
    ["swatches in a label", 10],
    ["a long suggestion", 1],
  ]) {
    const form = HEAVY_FORMS[name](scale);
    const page = await openForm(t, packedFragment(form));
    const [{ options, default: suggestion }] = form.questions;
    assert.ok(
      (await page.locator(".long-text").textContent()) === (form.description ?? suggestion ?? options[0]),
      name,
    );
    assert.equal(await page.locator(".question textarea").count(), 0, name);
    assert.ok((await countElements(page)) < 1000, name);
  }
});

test("code that is shown as plain text still hides nothing", async (t) => {
  const description = `\`rm\u202e a\`\n${"#123456 ".repeat(20_000)}`;
  const page = await openForm(t, packedFragment({ ...formOf({}), description }));
  assert.match(await page.locator(".prose [translate=no]").textContent(), /^`rm\[U\+202E\] a`/);
});

test("the limit holds for the whole form, and an entry that is drawn again pays only once", async (t) => {
  const description = `a|b\n-|-\n${"1|2\n".repeat(2500)}`;
  const questions = formOf({ description }).questions;
  const page = await openForm(t, packedFragment(formOf({ type: "repeat", min: 4, questions })));
  const drawnAs = () =>
    page.locator(".entry .prose > :not(button)").evaluateAll((all) => all.map((one) => one.localName));
  assert.deepEqual(await drawnAs(), ["div", "div", "p", "p"]);
  await page.locator(".entry > .row button").first().click();
  assert.deepEqual(await drawnAs(), ["div", "div", "p"]);
});

test("past the limit on options, an entry's question opens on demand, and can be answered and led to", async (t) => {
  const options = Array.from({ length: 100 }, (_, index) => `${index}`);
  const questions = formOf({ type: "select", options, default: "7" }, { type: "select", options }).questions;
  const page = await openForm(t, packedFragment(formOf({ type: "repeat", min: 30, max: 30, questions })));
  assert.equal(await page.locator("select").count(), 52);
  const last = page.locator(".entry").last();
  assert.match(await last.innerText(), /Q0\s+7\s/);
  await press(last, "Q1: Show question");
  await last.locator("select:focus").selectOption("9");
  const { answers } = await prepare(page);
  assert.deepEqual(
    answers.slice(-2).map(({ value }) => value),
    ["7", "9"],
  );
  await page.locator(".summary dl").last().getByText("Q0").click();
  assert.equal(await last.locator("select:focus").inputValue(), "7");
});
