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
  const page = await withPeople(t, ["", "Kim"], { questions: [NAME] });
  assert.deepEqual((await prepare(page)).answers, [
    { id: "people", label: "Person", value: "1" },
    { id: "people.1.name", label: "Person 1: Name", value: "Kim" },
  ]);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Name" }).click();
  assert.ok(await nameOf(page, 2).evaluate((input) => input === document.activeElement));
});

test("min is asked for, an entry that is begun is checked, and max ends the adding", async (t) => {
  const questions = [NAME, { ...MEAL, default: undefined }];
  const page = await withPeople(t, ["Kim", ""], { min: 1, max: 2, questions });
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

test("a fault moves with its entry, and moves back with Undo", async (t) => {
  const page = await withPeople(t, ["Ann", "Bo", ""]);
  await press(page, "Prepare answers");
  const faults = async () => [
    await page.getByRole("alert").getByRole("link").allTextContents(),
    await page.locator(".entry:has(.faulty) b").allTextContents(),
    await page.title(),
  ];
  await press(person(page, 1), "Remove");
  assert.deepEqual(await faults(), [["Person 2: Name"], ["Person 2"], "Error: T"]);
  await press(page, "Undo");
  assert.deepEqual(await faults(), [["Person 3: Name"], ["Person 3"], "Error: T"]);
});

test("Remove and Undo leave the page where it is, with the focus on the entry", async (t) => {
  const page = await withPeople(t, ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]);
  const remove = person(page, 3).getByRole("button", { name: "Remove" });
  await remove.evaluate((button) => button.scrollIntoView({ block: "center" }));
  const place = () =>
    person(page, 3).evaluate((entry) => [entry.getBoundingClientRect().top, entry === document.activeElement]);
  const [top] = await place();
  await remove.click();
  assert.deepEqual(await place(), [top, true]);
  // A locator's click would itself scroll, to bring the pinned bar further into view.
  const undo = await page.getByRole("button", { name: "Undo" }).boundingBox();
  await page.mouse.click(undo.x + 9, undo.y + 9);
  assert.deepEqual(await place(), [top, true]);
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
