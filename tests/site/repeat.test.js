import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { eventually } from "../support/scratch.js";
import { openForm, output, prepare } from "../support/site.js";

const NAME = { id: "name", type: "text", label: "Name", required: true };
const MEAL = { id: "meal", type: "radio", label: "Meal", options: ["Fish", "Tofu"], default: "Tofu" };
const people = (more) => formOf({ id: "people", type: "repeat", label: "Person", questions: [NAME, MEAL], ...more });
const person = (page, number) => page.getByRole("group", { name: `Person ${number}`, exact: true });
const nameOf = (page, number) => textBox(person(page, number), "Name required");
const names = ({ answers }) => answers.filter(({ id }) => id.endsWith(".name")).map(({ value }) => value);

async function withPeople(t, list, more) {
  const page = await openForm(t, people(more));
  for (const [index, name] of list.entries()) {
    if (index) await page.getByRole("button", { name: "Add another" }).press("Enter");
    await nameOf(page, index + 1).fill(name);
  }
  return page;
}

test("a blank entry is neither checked nor given, and the review leads to the entry on screen", async (t) => {
  const page = await withPeople(t, ["", "Kim"]);
  await press(page, "Accept all suggestions");
  assert.deepEqual((await prepare(page)).answers, [
    { id: "people", label: "Person", value: "1" },
    { id: "people.1.name", label: "Person 1: Name", value: "Kim" },
    { id: "people.1.meal", label: "Person 1: Meal", value: "Tofu" },
  ]);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Name" }).click();
  assert.ok(await nameOf(page, 2).evaluate((input) => input === document.activeElement));
});

test("min is asked for, an entry that is begun is checked, and max ends the adding", async (t) => {
  const page = await withPeople(t, ["Kim", ""], { min: 1, max: 2 });
  assert.equal(await page.getByRole("button", { name: "Add another" }).count(), 0);
  await nameOf(page, 1).fill("");
  await press(page, "Prepare answers");
  assert.match(await page.getByRole("alert").innerText(), /Person – Fill in at least 1\./);
  await person(page, 2).getByRole("radio", { name: "Fish" }).check();
  await press(page, "Prepare answers");
  assert.match(await page.getByRole("alert").innerText(), /Person 2: Name – Answer this question\.$/);
});

test("a double tap removes one entry, and Undo brings it back to its place", async (t) => {
  const page = await withPeople(t, ["Ann", "Bo", "Cy"]);
  await prepare(page);
  await person(page, 1).getByRole("button", { name: "Remove" }).dblclick({ delay: 60 });
  await page.getByText("Person 1 was removed.").waitFor();
  assert.deepEqual([names(await output(page)), await nameOf(page, 1).inputValue()], [["Bo", "Cy"], "Bo"]);
  await press(page, "Undo");
  await page.reload();
  assert.deepEqual(names(await prepare(page)), ["Ann", "Bo", "Cy"]);
});

test("tabs share a repeat as one piece", async (t) => {
  const page = await withPeople(t, ["Ann", "Bo"]);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await press(person(second, 1), "Remove");
  await eventually(async () => (await person(page, 2).count()) === 0);
  assert.deepEqual(names(await prepare(page)), ["Bo"]);
});

test("a full repeat stays usable", async (t) => {
  const questions = Array.from({ length: 9 }, (_, index) => ({ id: `f${index}`, type: "text", label: `F${index}` }));
  const page = await openForm(t, people({ min: 100, max: 100, questions }));
  await page.evaluate(() => {
    for (const input of document.querySelectorAll(".entry .question:first-child input")) {
      input.value = "x";
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await page.reload();
  await page.locator(".entry input").last().fill("last");
  await page.locator(".primary").first().click();
  const { answers } = JSON.parse(await page.locator("#json").inputValue());
  assert.deepEqual(
    [answers.length, answers.at(-1)],
    [901, { id: "people.100.f8", label: "Person 100: F8", value: "last" }],
  );
});
