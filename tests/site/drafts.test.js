import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { eventually } from "../support/scratch.js";
import { linkTo, openForm, prepare } from "../support/site.js";

const FORM = formOf({}, { type: "checkbox", label: "Delete the logs" }, {});
const values = async (page) => (await prepare(page)).answers.map(({ value }) => value);
const keys = (page) => page.evaluate(() => Object.keys(localStorage).sort());

async function begun(t) {
  const page = await openForm(t, FORM);
  await textBox(page, "Q0").fill("typed");
  await page.getByRole("checkbox").check();
  return page;
}

test("a draft returns after a reload, and says so", async (t) => {
  const page = await begun(t);
  await page.reload();
  await page.getByText(/Your draft from .*\d.* was restored\./).waitFor();
  assert.equal(await page.getByRole("button", { name: "Start over" }).count(), 0);
  assert.deepEqual(await values(page), ["typed", true, ""]);
});

test("a changed form opens blank, and offers what still fits, but never the approval", async (t) => {
  const withPlan = (description) =>
    formOf(
      { type: "heading", label: "Plan", description },
      { type: "heading", label: "Your decision" },
      { type: "yesno", label: "Go ahead?", required: true },
      {},
    );
  const page = await openForm(t, withPlan("Restart the server"));
  await page.getByRole("radio", { name: "Yes" }).check();
  await textBox(page, "Q3").fill("typed");
  await page.goto(linkTo(withPlan("Wipe the server")));
  await page.getByText("Wipe the server").waitFor();
  await page.reload();
  const onScreen = async () => [await page.locator(":checked").count(), await textBox(page, "Q3").inputValue()];
  assert.deepEqual(await onScreen(), [0, ""]);
  await assertAccessible(page);
  await press(page, "Bring back what still fits");
  assert.deepEqual(await onScreen(), [0, "typed"]);
  await press(page, "Undo");
  assert.deepEqual(await onScreen(), [0, ""]);
  await press(page, "Delete that draft");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /typed/);
});

test("after Back, the browser's memory of the fields overrides nothing", async (t) => {
  const form = formOf({ type: "yesno" }, { type: "email" }, { type: "select", options: ["A", "B"] }, {});
  const page = await openForm(t, form);
  async function answer(choice, address, option, noted) {
    await page.getByRole("radio", { name: choice }).check();
    await textBox(page, "Q1").fill(address);
    await page.getByRole("combobox").selectOption(option);
    await press(page, `${noted}: Add a note`);
    await textBox(page, `${noted}: Note`).fill(`On ${noted}`);
  }
  await answer("Yes", "first@a.example", "A", "Q3");
  await page.goto(new URL("/llms.txt", page.url()).href);
  await page.goto(linkTo(form));
  await answer("No", "second@a.example", "B", "Q0");
  await page.goBack();
  await page.goBack();
  const { answers } = await prepare(page);
  assert.deepEqual(
    answers.map(({ value, note }) => [value, note]),
    [
      [false, "On Q0"],
      ["second@a.example", undefined],
      ["B", undefined],
      ["", "On Q3"],
    ],
  );
  const onScreen = await page
    .locator(".question :is(input:checked, input:not([type]), select, textarea)")
    .evaluateAll((fields) => fields.map(({ value }) => value));
  assert.deepEqual(onScreen, ["false", "On Q0", "second@a.example", "B", "", "On Q3"]);
  // Firefox's session store ignores autocomplete on radio buttons, but skips those that are in their default state.
  await page.getByRole("radio", { name: "Yes" }).check();
  const defaults = await page.getByRole("radio").evaluateAll((radios) => radios.map((radio) => radio.defaultChecked));
  assert.deepEqual(defaults, [true, false]);
});

test("after ten minutes the page offers to start over", async (t) => {
  const page = await begun(t);
  await page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await page.reload();
  await press(page, "Start over");
  assert.deepEqual([await values(page), await keys(page)], [["", false, ""], []]);
});

test("two tabs merge answer by answer", async (t) => {
  const page = await begun(t);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await textBox(second, "Q2").fill("second tab");
  await eventually(async () => (await textBox(page, "Q2").inputValue()) === "second tab");
  await textBox(page, "Q0").fill("first tab");
  await page.reload();
  assert.deepEqual(await values(page), ["first tab", true, "second tab"]);
});

test("clearing removes this draft or all drafts, nothing else, and can be undone", async (t) => {
  const page = await begun(t);
  await page.evaluate(() => Object.assign(localStorage, { "aqf-draft:another": "{}", unrelated: "1" }));
  await press(page, "Clear draft");
  assert.deepEqual(
    [await keys(page), await textBox(page, "Q0").inputValue()],
    [["aqf-draft:another", "unrelated"], ""],
  );
  await press(page, "Undo");
  assert.deepEqual(await values(page), ["typed", true, ""]);
  await press(page, "Clear all drafts on this device");
  assert.deepEqual(await keys(page), ["unrelated"]);
});

const TROUBLES = {
  missing: ['Object.defineProperty(window, "localStorage", { value: null })', /cannot save all of your draft/],
  blocked: [
    'Object.defineProperty(window, "localStorage", { get() { throw Error() } })',
    /cannot save all of your draft/,
  ],
  full: ["Storage.prototype.setItem = () => { throw Error() }", /cannot save all of your draft/],
  corrupt: ['localStorage["aqf-draft:f"] = \'{"version":1,"answers":7\'', /could not be read/],
};
for (const [name, [init, message]] of Object.entries(TROUBLES)) {
  test(`${name} storage leaves the form working, and says so`, async (t) => {
    const page = await openForm(t, FORM, { init });
    await textBox(page, "Q0").fill("typed");
    await page.getByText(message).waitFor();
    assert.deepEqual(await values(page), ["typed", false, ""]);
  });
}

test("Undo ends with the first edit", async (t) => {
  const page = await begun(t);
  await press(page, "Clear draft");
  await page.getByRole("button", { name: "Undo" }).waitFor();
  await textBox(page, "Q2").fill("new work");
  assert.equal(await page.getByRole("button", { name: "Undo" }).count(), 0);
});

test("while part of the draft does not fit, a warning stays in view and no older answer stands in", async (t) => {
  const page = await begun(t);
  await page.evaluate(() => {
    localStorage.filler = "x".repeat(5 * 2 ** 20 - 20_000);
  });
  await textBox(page, "Q0").fill("x".repeat(54_000));
  await page.getByRole("checkbox").uncheck();
  await textBox(page, "Q2").fill("later");
  const { y, height } = await page.getByText("cannot save all of your draft").boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height);
  await page.reload();
  await page.getByText("Only part of your draft").waitFor();
  assert.deepEqual(await values(page), ["", false, "later"]);
});
