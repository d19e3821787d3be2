import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, newPage, press, textBox } from "../support/browser.js";
import { BASE_FORM, EVERY_TYPE, formOf, longForm, SAMPLE_FORMS } from "../support/forms.js";
import { library } from "../support/implementations.js";
import { browser, linkTo, openForm, output, prepare } from "../support/site.js";

const focused = (page) => page.evaluate(() => document.activeElement.textContent);

test("the base example gives exactly the base JSON, in one request", async (t) => {
  const page = await newPage(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(linkTo(BASE_FORM));
  await page.getByRole("textbox", { name: "What are you" }).fill("A small reporting dashboard");
  for (const name of ["Quality", "Speed"]) await page.getByRole("checkbox", { name }).check();
  await press(page, "Prepare answers");
  await press(page, "Copy answers");
  await page.getByText("Copied.").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(
    copied,
    `{
  "formId": "unique-request-id-001",
  "title": "Project scope",
  "answers": [
    {"id":"goal","label":"What are you trying to achieve?","value":"A small reporting dashboard"},
    {"id":"deadline","label":"Target date","value":""},
    {"id":"priorities","label":"Top priorities","value":["Speed","Quality"]}
  ]
}`,
  );
  assert.equal(requests.length, 1);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(readFileSync(await download.path(), "utf8"), copied);
});

test("every type gives its value, and axe finds nothing on the form, its errors or its output", async (t) => {
  const page = await openForm(t, EVERY_TYPE, { timezoneId: "Europe/Berlin", viewport: { width: 320, height: 640 } });
  await press(page, "Prepare answers");
  await assertAccessible(page);
  const typed = {
    "Name required": "Atlas",
    Goal: "a\nb",
    Budget: "1,5",
    Day: "2027-03-01",
    Hour: "09:30",
    Mail: "a@b.example",
    Site: "https://b.example",
    Phone: "+44 20 7946 0123",
  };
  for (const [name, text] of Object.entries(typed)) await textBox(page, name).fill(text);
  await page.getByRole("combobox").selectOption("USA");
  for (const name of ["iPhone app", "No", "4"]) await page.getByRole("radio", { name, exact: true }).check();
  assert.equal(await page.locator("#spoken").textContent(), "New question: Store listing");
  for (const name of ["Export", "Other", "Agree"]) await page.getByRole("checkbox", { name }).check();
  await textBox(page, "Needs: Your own answer").fill("Offline");
  await page.getByRole("button", { name: "Quality: Move up" }).press("Enter");
  await page.keyboard.press("ArrowUp");
  await press(page, "Risk: Add a note");
  await page.keyboard.type("a guess");
  await press(page, "Add a comment");
  await page.keyboard.type("Thanks");
  const { answers, comment, timeZone } = await prepare(page);
  assert.deepEqual(
    answers.map(({ id, label, ...rest }) => (Object.keys(rest).length > 1 ? rest : rest.value)),
    [
      ..."Atlas,a\nb,1.5,2027-03-01,09:30,a@b.example,https://b.example,+44 20 7946 0123,us,ios".split(","),
      false,
      { value: ["Export"], other: "Offline" },
      { value: "4", note: "a guess" },
      ["Quality", "Speed"],
      true,
    ],
  );
  assert.deepEqual([comment, timeZone], ["Thanks", "Europe/Berlin"]);
  assert.match(await page.locator(".summary").innerText(), /USA.*iPhone app.*1\. Quality, 2\. Speed/s);
  await assertAccessible(page);
});

test("the error summary takes the focus, leads to each open question, and keeps the fragment", async (t) => {
  const form = formOf({ required: true }, { type: "checkbox", required: true }, { type: "number", max: 3 });
  const page = await openForm(t, form);
  await textBox(page, "Q0 required").fill("  ");
  await textBox(page, "Q2").fill("4");
  await press(page, "Prepare answers");
  assert.match(await focused(page), /Q0 – Answer this.*Q1 – Tick.*Q2 – Enter at most 3/);
  await page.getByRole("link", { name: "Q1" }).click();
  await page.keyboard.press("Space");
  assert.ok(await page.getByRole("checkbox").first().isChecked());
  assert.equal(page.url(), linkTo(form));
  assert.equal(await textBox(page, "Answer JSON").count(), 0);
});

test("output follows edits, and is withdrawn while the form is invalid", async (t) => {
  const page = await openForm(t, formOf({ required: true }));
  const box = textBox(page, "Q0 required");
  await box.fill("one");
  await prepare(page);
  await box.fill("");
  assert.equal(await page.getByRole("button", { name: "Copy answers" }).count(), 0);
  await box.fill("two");
  assert.equal((await output(page)).answers[0].value, "two");
});

test("suggestions and hidden answers are marked", async (t) => {
  const options = ["A", "B"];
  const form = formOf(
    { type: "radio", options, default: "A", required: true },
    { type: "radio", options, default: "B" },
    { showIf: { id: "q0", is: "A" }, required: true },
  );
  const page = await openForm(t, form);
  const first = page.getByRole("group", { name: "Q0" });
  assert.match(await first.innerText(), /A\s+Suggested/);
  assert.equal(await first.locator(":checked").count(), 0);
  await first.getByLabel("A", { exact: true }).check();
  await textBox(page, "Q2 required").fill("private");
  await first.getByLabel("B", { exact: true }).check();
  assert.deepEqual((await prepare(page)).answers.slice(1), [
    { id: "q1", label: "Q1", value: "B", defaulted: true },
    { id: "q2", label: "Q2", value: "", hidden: true },
  ]);
  await press(page, "Q1: Reset");
  assert.deepEqual((await output(page)).answers[1], { id: "q1", label: "Q1", value: "" });
});

test("declining needs no answers, and includes them only on request", async (t) => {
  const page = await openForm(t, formOf({}, { required: true }));
  await textBox(page, "Q0").fill("so far");
  await press(page, "Decline");
  await textBox(page, "Reason (optional)").fill("Not mine");
  assert.deepEqual(await output(page), {
    formId: "f",
    title: "T",
    status: "declined",
    answers: [],
    comment: "Not mine",
  });
  await page.getByLabel("Include my answers").check();
  assert.deepEqual(
    (await output(page)).answers.map(({ value }) => value),
    ["so far", ""],
  );
  await assertAccessible(page);
});

for (const [name, form] of SAMPLE_FORMS) {
  test(`${name} can be filled in`, async (t) => {
    const page = await openForm(t, form);
    await page
      .locator(".question")
      .nth(form.questions.length - 1)
      .waitFor();
    await page.evaluate((questions) => {
      document.querySelectorAll(".question").forEach((card, index) => {
        const { type } = questions[index];
        const input = card.querySelector("input:not([type=search]),textarea,select");
        if (input.type === "checkbox") {
          input.click();
          return;
        }
        input.value = type === "select" ? input.options[1].value : type === "date" ? "2027-01-31" : "12";
        input.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }, form.questions);
    await page.locator(".primary").first().click();
    const { answers } = await library({ text: JSON.stringify(form), pasted: await page.locator("#json").inputValue() });
    assert.equal(answers.answers.filter(({ value }) => value === true || value.length).length, form.questions.length);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  });
}

test("200 questions of 100 options stay usable", async (t) => {
  const page = await openForm(t, longForm(200, 100));
  const last = page.locator(".question").nth(199);
  await last.locator("[type=search]").fill("option 99");
  assert.equal(await last.locator(".choice:visible").count(), 1);
  await last.locator(".choice:visible").click();
  assert.equal(await page.locator(".progress > span").innerText(), "1 of 200 answered");
  await page.locator(".primary").first().click();
  assert.deepEqual(JSON.parse(await page.locator("#json").inputValue()).answers[199].value, ["Option 99"]);
});

test("markup and awkward ids stay text, also in a draft", async (t) => {
  const markup = '<img src=x onerror="alert(1)"></script>&amp;';
  const questions = ["__proto__", "constructor", markup].map((id) => ({
    id,
    type: "radio",
    label: markup,
    description: markup,
    options: [markup],
  }));
  const page = await openForm(t, { id: "__proto__", title: markup, description: markup, questions });
  for (const radio of await page.getByRole("radio").all()) await radio.check();
  await page.reload();
  assert.deepEqual(
    (await prepare(page)).answers,
    questions.map(({ id }) => ({ id, label: markup, value: markup })),
  );
  assert.deepEqual([await page.title(), await page.locator("img").count()], [markup, 0]);
  assert.equal(await page.getByRole("heading", { level: 1 }).innerText(), markup);
  // Its label, its description and its option.
  assert.equal(await page.locator(".question").first().getByText(markup, { exact: true }).count(), 3);
  assert.doesNotMatch(await textBox(page, "Answer JSON").inputValue(), /[<>&]/);
});

test("the form's language wins over the browser's, and that over English", async (t) => {
  for (const [lang, locale, name] of [
    ["de", "en-US", "Antworten vorbereiten"],
    [undefined, "de-AT", "Antworten vorbereiten"],
    ["en", "de-DE", "Prepare answers"],
    [undefined, "sv-SE", "Prepare answers"],
  ]) {
    const page = await openForm(t, { ...formOf({}), lang }, { locale });
    assert.equal(await page.getByRole("button", { name }).count(), 1);
  }
});
