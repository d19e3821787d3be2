// A change of mind, a double tap, a reload: the page must still say what the person means.
import assert from "node:assert/strict";
import { test } from "node:test";
import { press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { openForm, output, prepare } from "../support/site.js";

const values = ({ answers }) => answers.map(({ value }) => value);
const includeAnswers = (page) => page.getByRole("checkbox", { name: "Include my answers so far" }).check();

test("a reason belongs to the refusal alone", async (t) => {
  const page = await openForm(t, formOf({}));
  await press(page, "Decline");
  await textBox(page, "Reason (optional)").fill("Stop.");
  assert.equal((await output(page)).comment, "Stop.");
  assert.equal((await prepare(page)).comment, undefined);
});

test("a refusal includes what is on screen, even where that breaks a rule", async (t) => {
  const page = await openForm(
    t,
    formOf(
      { type: "multiselect", options: ["A", "B", "C"], max: 2 },
      { showIf: { id: "q0", is: "A" } },
      { type: "date" },
    ),
  );
  for (const name of "ABC") await page.getByRole("checkbox", { name }).check();
  await textBox(page, "Q1").fill("seen");
  await textBox(page, "Q2").pressSequentially("0301");
  await press(page, "Decline");
  await includeAnswers(page);
  assert.deepEqual((await output(page)).answers, [
    { id: "q0", label: "Q0", value: [], note: "A, B, C" },
    { id: "q1", label: "Q1", value: "seen" },
    { id: "q2", label: "Q2", value: "" },
  ]);
});

test("a double tap on the first option of an open question chooses that option", async (t) => {
  const page = await openForm(t, formOf({ type: "radio", options: ["Keep", "Delete"], required: true }));
  await press(page, "Prepare answers");
  await page.getByRole("radio", { name: "Keep" }).dblclick({ delay: 60 });
  assert.deepEqual(values(await prepare(page)), ["Keep"]);
});

test("two taps on a ranking do not undo each other", async (t) => {
  const ranking = { type: "ranking", options: ["A", "B", "C"] };
  const page = await openForm(t, formOf(ranking, ranking));
  await page.getByRole("button", { name: "Q0: Keep this order" }).dblclick({ delay: 60 });
  await page.getByRole("button", { name: "C: Move up" }).last().dblclick({ delay: 60 });
  assert.deepEqual(values(await prepare(page)), [[..."ABC"], [..."CAB"]]);
});

test("All and None act on the options that the filter shows, and can be undone", async (t) => {
  const branches = (name, length) => Array.from({ length }, (_, index) => `${name}-${index}`);
  const page = await openForm(
    t,
    formOf({ type: "multiselect", options: [...branches("main", 9), ...branches("tmp", 6)] }),
  );
  await page.getByRole("checkbox", { name: "main-0" }).check();
  await page.getByRole("searchbox").fill("tmp");
  await page.getByRole("button", { name: "Q0: All" }).dblclick({ delay: 60 });
  assert.deepEqual(values(await prepare(page)), [["main-0", ...branches("tmp", 6)]]);
  await press(page, "Q0: None");
  assert.deepEqual(values(await output(page)), [[]]);
  const undo = () => page.getByRole("button", { name: "Undo" }).press("Enter");
  await undo();
  assert.equal(await page.getByRole("checkbox", { checked: true }).count(), 7);
  await undo();
  assert.deepEqual(values(await output(page)), [["main-0"]]);
});

test("Undo of clearing leaves the page where it is, and a half-typed date that it blanks blocks nothing", async (t) => {
  const page = await openForm(t, formOf(...Array(8).fill({}), { type: "date" }));
  await textBox(page, "Q8").pressSequentially("0301");
  await press(page, "Clear draft");
  const topOfDate = async () => (await textBox(page, "Q8").boundingBox()).y;
  const before = await topOfDate();
  await press(page, "Undo");
  assert.ok(Math.abs((await topOfDate()) - before) < 80, "moves by no more than the bar that has gone");
  assert.ok(await page.locator(".question:focus").evaluate((card) => card.getBoundingClientRect().bottom > 0));
  assert.equal(values(await prepare(page))[8], "");
});

test("while declining, the page speaks of copying the refusal", async (t) => {
  const page = await openForm(t, formOf({}));
  await prepare(page);
  await press(page, "Decline");
  await page.getByText("Copy your refusal").waitFor();
  assert.deepEqual(await page.locator(".finish .primary:visible").allTextContents(), ["Copy refusal"]);
  await prepare(page);
  assert.deepEqual(await page.locator(".finish .primary:visible").allTextContents(), ["Copy answers"]);
});

test("a new fault withdraws the output and marks its question", async (t) => {
  const page = await openForm(t, formOf({ type: "email" }));
  await prepare(page);
  await textBox(page, "Q0").fill("nobody");
  await page.getByText("Enter an address like").waitFor();
  assert.equal(await textBox(page, "Answer JSON").count(), 0);
});

test("clearing the draft also clears errors, the title and a filter", async (t) => {
  const page = await openForm(t, formOf({ type: "radio", options: [..."ABCDEFGHIJKLM"], required: true }));
  await page.getByRole("searchbox").fill("none of them");
  await page.getByText("No option matches.").waitFor();
  await press(page, "Prepare answers");
  assert.equal(await page.title(), "Error: T");
  await press(page, "Clear draft");
  assert.deepEqual([await page.title(), await page.getByRole("searchbox").inputValue()], ["T", ""]);
  assert.doesNotMatch(await page.locator("#app").innerText(), /Answer this question|No option matches/);
});

test("the error summary follows the fault, leads to the input at fault, and the card leads back", async (t) => {
  const page = await openForm(t, formOf({ type: "radio", options: ["A"], other: true, required: true }, {}, {}));
  await press(page, "Prepare answers");
  await page.getByRole("radio", { name: "Other" }).check();
  assert.match(await page.getByRole("alert").innerText(), /Q0 – Enter your own answer\.$/);
  await page.getByRole("link", { name: "Q0" }).press("Enter");
  await page.keyboard.type("Mine");
  await page.getByRole("button", { name: "Go to the end" }).press("Enter");
  await page.keyboard.press("Enter");
  assert.equal((await output(page)).answers[0].other, "Mine");
});

test("a ranking asks for no more places than it has options", async (t) => {
  const page = await openForm(t, formOf({ type: "ranking", options: ["A", "B"], max: 5 }));
  assert.doesNotMatch(await page.locator("#app").innerText(), /top 5/);
});

test("a refusal carries the comment that is on screen", async (t) => {
  const page = await openForm(t, formOf({}));
  await press(page, "Add a comment");
  await textBox(page, "Comment").fill("Ask the team");
  await press(page, "Decline");
  assert.equal((await output(page)).comment, "Ask the team");
});

test("an edit after copying asks for a new copy", async (t) => {
  const page = await openForm(t, formOf({ type: "radio", options: ["A"], other: true }));
  await prepare(page);
  await press(page, "Copy answers");
  await page.getByText("Copied.").waitFor();
  await page.getByRole("radio", { name: "Other" }).click();
  await page.locator("input[placeholder]:focus").fill("Mine");
  await page.getByText("Copy it again.").waitFor();
});
