// The builder's second times: mistakes, lost replies, other tabs and other editors.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { linkOf } from "../support/aqf.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { formOf, readJson } from "../support/forms.js";
import { cellsOf, startServer } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

async function open(t, options) {
  const server = await startServer(t, { args: ["--lang", "en"] });
  const page = await newPage(t, browser, options);
  await page.goto(server.origin);
  return { server, page };
}

async function importInto(page, definition) {
  await page.getByText("Import a definition").click();
  await textBox(page, "JSON or a form link").fill(JSON.stringify(definition));
  await press(page, "Import");
}

async function save(page) {
  await page.getByRole("button", { name: /^Save / }).click();
  await textBox(page, "Answer link").waitFor();
}

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const more = (page, index) => page.getByText("More settings").nth(index).click();

test("limits are read as respondents' numbers are, and one that can mean two things is refused", async (t) => {
  const { server, page } = await open(t);
  await importInto(page, { ...formOf({ type: "number", min: 1.125 }), lang: "de" });
  await more(page, 0);
  await textBox(page, "Maximum").fill("5.000");
  await press(page, "Save form");
  await page.getByText("can be read in two ways").waitFor();
  await page.getByRole("alert").getByText("Question 1, Maximum").waitFor();
  await textBox(page, "Maximum").fill("1");
  await page.getByText("must not be below").waitFor();
  await textBox(page, "Maximum").fill("5.000,5");
  assert.equal(await page.getByText(/two ways|Check these/).count(), 0, "mended errors go");
  await save(page);
  await follow(page, "Build another form");
  await importInto(page, formOf({ type: "number" }));
  await more(page, 0);
  await textBox(page, "Maximum").fill("1,000");
  await save(page);
  assert.deepEqual(
    server
      .stored("forms")
      .map(({ questions: [{ min, max }] }) => [min, max])
      .sort(),
    [
      [undefined, 1000],
      [1.125, 5000.5],
    ],
  );
});

test("an imported option's value and description can be seen and changed, and warnings are told", async (t) => {
  const { server, page } = await open(t, { viewport: { width: 320, height: 640 } });
  const options = [{ value: "pizza", label: "Pizza", description: "With salami" }, "Soup"];
  await importInto(page, formOf({ type: "radio", options, colour: "red" }));
  await page.locator(":focus").getByText("Question 1: “colour” is not known").waitFor();
  await textBox(page, "Option 1").fill("Sushi");
  const details = page.getByRole("group", { name: "Option 1: Details" });
  assert.equal(await details.getByLabel("Value").inputValue(), "pizza");
  await details.getByLabel("Value").clear();
  await details.getByLabel("Description").fill("With rice");
  await assertAccessible(page);
  await save(page);
  const [{ options: values, option_details }] = server.stored("forms")[0].questions;
  assert.deepEqual([values, option_details], [["Sushi", "Soup"], { Sushi: { description: "With rice" } }]);
});

test("saved and unsaved forms are found again, and a deleted one leaves the list", async (t) => {
  const { page } = await open(t);
  page.on("dialog", (dialog) => dialog.accept());
  await importInto(page, { ...formOf({}), title: "First" });
  await page.getByRole("button", { name: "Save form" }).dblclick();
  await follow(page, "Build another form");
  await textBox(page, "Title").fill("Half done");
  await page.reload();
  await follow(page, "Start a new form");
  assert.equal(await textBox(page, "Title").inputValue(), "");
  await page.getByText("Your forms in this browser (2)").click();
  await page.getByRole("button", { name: "First: Take off this list" }).click();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await follow(page, "Half done");
  assert.equal(await textBox(page, "Title").inputValue(), "Half done");
  await page.getByText("Your forms in this browser (1)").click();
  await follow(page, "First");
  await follow(page, "Make a copy");
  assert.deepEqual(
    [await textBox(page, "Title").inputValue(), await page.locator("#e0-label").inputValue()],
    ["First (copy)", "Q0"],
  );
  await page.goBack();
  await press(page, "Delete form");
  await page.getByText("were deleted").waitFor();
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /admin\?token/);
});

test("the second editor is refused, and chooses when to let go of their changes", async (t) => {
  const { server, page } = await open(t);
  const form = await server.create(formOf({ type: "radio", options: ["Tea", "Soup"] }));
  await form.answer(["Tea"]);
  await page.goto(form.admin_url);
  await follow(page, "Edit form");
  await textBox(page, "Title").fill("Mine");
  await form.edit((definition) => Object.assign(definition, { title: "Outdated" }));
  await press(page, "Save changes");
  await page.getByText("Your changes were not saved").waitFor();
  await assertAccessible(page);
  await press(page, "Load the saved version");
  await press(page, "Undo");
  assert.equal(await textBox(page, "Title").inputValue(), "Mine");
  await press(page, "Save changes");
  await page.getByText("Your changes were not saved").waitFor();
  await form.edit((definition) => Object.assign(definition, { title: "Theirs" }));
  await press(page, "Load the saved version");
  await page.locator("#title:focus").waitFor();
  await textBox(page, "Option 1").fill("Green tea");
  await page.keyboard.type("\n\nTea");
  await page.getByLabel("Type").selectOption("Ranking");
  await page.getByText("The earlier answers do not fit").waitFor();
  await page.getByLabel("Type").selectOption("Dropdown");
  await save(page);
  const [{ title, questions }] = server.stored("forms");
  assert.deepEqual(
    [title, questions[0].id, questions[0].options],
    ["Theirs", form.question_ids.q0, ["Tea", "Soup", "Tea 2"]],
  );
});

const DAYS = formOf({ label: "Day", type: "radio", options: ["Monday", "Tuesday"] });
const editorOf = (form) => form.admin_url.replace("/admin", "/edit");
const sheetOf = async (form) =>
  cellsOf((await form.read("answers.csv")).text).map((row) => row.slice(4).filter(Boolean));

test("an option without votes takes its new text as its value, and one that was voted for meanwhile does not", async (t) => {
  const { server, page } = await open(t);
  const form = await server.create(DAYS);
  const values = async () => (await form.read("form.json")).json.questions[0].options.map(({ value }) => value);
  await page.goto(editorOf(form));
  await textBox(page, "Option 1").fill("Tuesday");
  await page.locator(".preview").getByText("This occurs twice").waitFor();
  await textBox(page, "Option 2").fill("Wednesday");
  await save(page);
  assert.deepEqual(await values(), ["Tuesday", "Wednesday"]);

  await page.goto(form.admin_url);
  await follow(page, "Edit form");
  await textBox(page, "Option 1").fill("Tue");
  await textBox(page, "Option 2").fill("Wed");
  await form.answer(["Tuesday"]);
  await save(page);
  assert.deepEqual(await values(), ["Tuesday", "Wed"]);

  await page.goto(`${server.origin}/?copy=${form.id}`);
  await textBox(page, "Option 1").fill("Friday");
  await save(page);
  assert.deepEqual(server.stored("forms").find(({ id }) => id !== form.id).questions[0].options, ["Friday", "Wed"]);
});

test("a new option starts without votes, and a correction cannot repeat another option", async (t) => {
  const { server, page } = await open(t);
  const form = await server.create(DAYS);
  await form.answer(["Monday"]);
  await page.goto(editorOf(form));
  await textBox(page, "Option 1").fill("Tuesday");
  await page.locator(".preview").getByText("This occurs twice").waitFor();
  await press(page, "Option 1: Remove");
  await page.getByRole("button", { name: "Add option" }).press("Enter");
  await page.keyboard.type("Monday");
  await page.getByText("Day: Monday").waitFor();
  await save(page);
  assert.deepEqual((await sheetOf(form))[1], ["Monday (removed)"]);
});

test("importing a corrected definition keeps the votes that match, and the editor names the others", async (t) => {
  const { server, page } = await open(t);
  const questions = [
    { label: "Dsih", type: "multiselect", options: ["Soup", "Stew"] },
    { type: "scale" },
    { label: "Wish" },
  ];
  const form = await server.create(formOf(...questions));
  await form.answer([["Soup", "Stew"], "5", "Cake"]);
  await page.goto(editorOf(form));
  await importInto(
    page,
    formOf({ ...questions[0], label: "Dish", options: ["Salad", "Soup"] }, { type: "scale", max: 4 }),
  );
  await page.getByText("will stand apart").waitFor();
  assert.deepEqual(await page.locator(".alert li").allTextContents(), [
    "Dish: Stew",
    "Q1: 5",
    "Wish",
    "“Dsih” becomes “Dish”",
  ]);
  await assertAccessible(page);
  await save(page);
  assert.deepEqual((await sheetOf(form))[1], ["Soup | Stew (removed)", "5", "Cake"]);
});

test("a question sends only the keys of its type, whichever types were tried before", async (t) => {
  const { page } = await open(t);
  const options = ["Tea", { value: "None", exclusive: true }];
  await importInto(
    page,
    formOf(
      { type: "number", unit: "kg", integer: true, min: 1, placeholder: "0", required: true },
      { type: "multiselect", options, other: true, min: 1 },
      { type: "grid", options, rows: ["Mon"], multiple: true },
      { type: "scale", minLabel: "Bad" },
    ),
  );
  await page.locator("#title:focus").waitFor();
  for (const [index, type] of ["heading", "radio", "yesno", "date"].entries())
    await page.locator(`#e${index}-type`).selectOption(type);
  const [request] = await Promise.all([page.waitForRequest("**/forms"), save(page)]);
  const sent = request.postDataJSON().form.questions.map(({ id, type, label, ...rest }) => rest);
  assert.deepEqual(sent, [
    {},
    { other: true, options: ["Tea", "None"].map((value) => ({ value, label: value })) },
    {},
    {},
  ]);
});

test("a misspelt key stops an import, hours may pass midnight, and an exclusive option must fit the minimum", async (t) => {
  const { page } = await open(t);
  await importInto(page, formOf({ requierd: true }));
  await page.getByText("“requierd” is not known. Check its spelling.").waitFor();
  await page.reload();
  const options = ["Tea", "Soup", { value: "None", exclusive: true }];
  await importInto(page, formOf({ type: "time", min: "22:00", max: "06:00" }, { type: "multiselect", options }));
  await page.locator("#title:focus").waitFor();
  for (const index of [0, 1]) await page.getByText("More settings").nth(index).press("Enter");
  await page.locator("#e1-min").fill("2");
  await page
    .locator(".preview")
    .getByText(/Question 2, Minimum: .*excludes all others/)
    .waitFor();
  assert.equal(await page.locator("#e0-bounds").textContent(), "");
});

test("changes that were let go stay gone after a reload", async (t) => {
  const { server, page } = await open(t);
  const form = await server.create(formOf({}));
  await page.goto(form.admin_url.replace("/admin", "/edit"));
  await textBox(page, "Title").fill("Mine");
  await form.edit((definition) => Object.assign(definition, { title: "Theirs" }));
  await press(page, "Save changes");
  await page.getByRole("button", { name: "Load the saved version" }).dblclick();
  await page.getByText("replaced your changes").waitFor();
  await page.reload();
  assert.equal(await textBox(page, "Title").inputValue(), "Theirs");
  await textBox(page, "Title").fill("Ours");
  await save(page);
  assert.equal(server.stored("forms")[0].title, "Ours");
});

test("a double tap and a reload make one copy", async (t) => {
  const { server, page } = await open(t);
  await page.goto((await server.create(formOf({}))).admin_url);
  await page.getByRole("link", { name: "Make a copy" }).dblclick({ delay: 40 });
  await textBox(page, "Title").waitFor();
  await page.reload();
  await save(page);
  await follow(page, "Build another form");
  await page.getByText("Your forms in this browser (1)").waitFor();
  assert.deepEqual([await textBox(page, "Title").inputValue(), server.stored("forms").length], ["", 2]);
});

test("a section's condition is told, the focus stays near a removal, and the site's address is checked", async (t) => {
  const { page } = await open(t);
  await importInto(page, formOf({}, { type: "heading", showIf: { id: "q0" } }, {}, {}));
  await more(page, 2);
  assert.equal(await page.locator("#e2-showIf :checked").textContent(), "Whenever its section is shown");
  await press(page, "Question 3: Remove");
  assert.equal(await page.locator(":focus").getByLabel("Question text").inputValue(), "Q3");
  await page.getByText("As a link for the public site").click();
  await textBox(page, "Address of the site").fill("my site");
  await press(page, "Make link");
  await page.getByText("Enter the site's address").waitFor();
  for (const [typed, base = typed] of [
    ["https://a.example/forms//"],
    ["https://a.example/forms/index.html"],
    ["localhost.example/forms", "https://localhost.example/forms"],
    ["localhost:8787", "http://localhost:8787"],
    ["127.0.0.1:8787/", "http://127.0.0.1:8787"],
  ]) {
    await textBox(page, "Address of the site").fill(typed);
    await page.getByRole("button", { name: "Make link" }).press("Enter");
    const links = [await textBox(page, "Public link").inputValue(), await linkOf(formOf({}), base)];
    assert.equal(...links.map((link) => link.split("#")[0]));
  }
});

test("work that the first release left unsaved opens whole", async (t) => {
  const { server, page } = await open(t);
  await page.evaluate((kept) => Object.assign(localStorage, kept), readJson("tests/fixtures/v1-builder/storage.json"));
  await page.reload();
  await textBox(page, "Option 1").fill("Cake");
  await save(page);
  const [{ title, admin_email, questions }] = server.stored("forms");
  assert.deepEqual(
    [title, admin_email, questions[0].options, questions[1].showIf.is, questions[1].max],
    ["Party", "host@team.example", ["Cake", "Soup"], ["Cake"], 2.5],
  );
});
