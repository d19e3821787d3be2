// The answer page and the results, when things change under them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, doubleTap, launch, newPage, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { startServer } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

const LUNCH = formOf(
  { label: "Lunch", type: "radio", options: ["Piza", "Soup"] },
  { label: "Sides", type: "multiselect", options: ["Bread", "Rice"] },
  { label: "Wish" },
);

async function open(t, definition = LUNCH, options = {}) {
  const server = await startServer(t, { args: ["--lang", "en"] });
  const [form, page] = [await server.create(definition), await newPage(t, browser, options)];
  await page.goto(form.answer_url);
  const responses = () =>
    server.stored("answers").map(({ respondent_name, answers }) => [respondent_name, ...Object.values(answers)]);
  return { server, form, page, responses };
}

async function submit(page) {
  await press(page, "Submit");
  await page.getByRole("heading", { name: "Thank you" }).waitFor();
}

async function submitAndLoseReply(page) {
  await page.route("**/answers", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Submit");
  await page.getByText("Sending failed").waitFor();
}

const blockStorage = () => {
  Storage.prototype.setItem = () => {
    throw Error("full");
  };
};

for (const way of ["sending", "sending without storage", "a reload"]) {
  test(`a respondent with the old version keeps their entries and is told, on ${way}`, async (t) => {
    const { form, page, responses } = await open(t);
    if (way.includes("without")) await page.evaluate(blockStorage);
    await textBox(page, "Your name").fill("Ada");
    for (const name of ["Piza", "Bread", "Rice"]) await page.getByLabel(name).check();
    await textBox(page, "Wish").fill("Cake");
    await form.edit(({ questions }) => {
      Object.assign(questions[0], { type: "select", options: [{ value: "Piza", label: "Pizza" }, "Soup"] });
      questions[1].options = ["Rice", "Beans"];
      questions[2].showIf = { id: questions[0].id, is: ["Soup"] };
    });
    await (way === "a reload" ? page.reload() : press(page, "Submit"));
    await page.getByText(/form (was|has) changed/).waitFor();
    assert.deepEqual(responses(), []);
    assert.deepEqual(await page.locator(".alert li").allTextContents(), [
      "Lunch – Piza",
      "Sides – Bread",
      "Wish – Cake",
    ]);
    await assertAccessible(page);
    await page.getByRole("combobox").selectOption("Pizza");
    await submit(page);
    assert.deepEqual(responses(), [["Ada", "Piza", ["Rice"], ""]]);
    assert.equal(await page.getByText(/form (was|has) changed/).count(), 0);
  });
}

test("after a lost reply, a changed second try replaces the first, also after a reload", async (t) => {
  const { page, responses } = await open(t, formOf({}));
  await textBox(page, "Your name").fill("ada");
  await submitAndLoseReply(page);
  await textBox(page, "Your name").fill("Ada");
  await textBox(page, "Q0").fill("second");
  await submitAndLoseReply(page);
  await page.reload();
  await textBox(page, "Q0").press("End");
  await page.keyboard.type(" and third");
  await submit(page);
  assert.deepEqual(responses(), [["Ada", "second and third"]]);
});

test("after a lost reply, another name makes a response of its own, and a late change is told", async (t) => {
  const { form, page, responses } = await open(t, formOf({}));
  for (const name of ["Ada", "Bo"]) {
    await textBox(page, "Your name").fill(name);
    await textBox(page, "Q0").fill(`from ${name}`);
    await submitAndLoseReply(page);
  }
  await form.manage("PUT", "/closed");
  await textBox(page, "Q0").fill("too late");
  await page.getByRole("button", { name: "Submit" }).press("Enter");
  await page.getByText("Your earlier answers arrived in time").waitFor();
  assert.deepEqual(responses().sort(), [
    ["Ada", "from Ada"],
    ["Bo", "from Bo"],
  ]);
});

test("one tap takes a remembered name and address away for good", async (t) => {
  const { page } = await open(t, formOf({}));
  const notYou = page.getByRole("button", { name: "Not you?" });
  await textBox(page, "Your name").fill("Ada");
  await textBox(page, "Your e-mail (optional)").fill("ada@team.example");
  assert.equal(await notYou.count(), 0);
  await submitAndLoseReply(page);
  await page.reload();
  await notYou.click();
  assert.equal(await page.locator("[autocomplete=name]:focus").inputValue(), "");
  assert.equal(await textBox(page, "Your e-mail (optional)").inputValue(), "");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /ada/i);
});

test("the results give the public address, and an error goes once the action has worked", async (t) => {
  const args = ["--lang", "en", "--public-url", "https://forms.example"];
  const server = await startServer(t, { args, env: { AQF_CREATE_KEY: "key" } });
  const form = await server.create(formOf({}), { authorization: "Bearer key" });
  const page = await newPage(t, browser);
  await page.goto(`${server.origin}${form.path}/admin?token=${form.admin_token}`);
  assert.equal(await textBox(page, "Answer link").inputValue(), `https://forms.example${form.path}`);
  const close = page.getByRole("button", { name: "Close form" });
  await page.route("**/closed?*", (route) => route.abort(), { times: 1 });
  await close.press("Enter");
  await page.getByText("The server did not answer").waitFor();
  await close.press("Enter");
  await page.getByText("This form is closed").waitFor();
  assert.equal(await page.getByText("The server did not answer").count(), 0);
});

test("the next person neither sees the last one's name nor replaces their response", async (t) => {
  const { page, responses } = await open(t, formOf({}));
  await textBox(page, "Your name").fill("Ada");
  await textBox(page, "Your e-mail (optional)").fill("ada@team.example");
  await submitAndLoseReply(page);
  await press(page, "Clear all drafts on this device");
  await press(page, "Undo");
  assert.equal(await textBox(page, "Your name").inputValue(), "Ada");
  await press(page, "Clear all drafts on this device");
  assert.equal(await textBox(page, "Your e-mail (optional)").inputValue(), "");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /ada/i);
  await textBox(page, "Your name").fill("Bo");
  await submit(page);
  assert.deepEqual(responses().sort(), [
    ["Ada", ""],
    ["Bo", ""],
  ]);
});

test("closing and reopening from the results reaches the respondent, in their language", async (t) => {
  const { form, page, responses } = await open(t, { ...formOf({}), lang: "en" }, { locale: "fr" });
  await textBox(page, "Your name").fill("Ada");
  await textBox(page, "Q0").fill("kept");
  const admin = await newPage(t, browser);
  await admin.goto(form.admin_url);
  await admin.getByRole("button", { name: "Close form" }).dblclick();
  await admin.getByText("This form is closed").waitFor();
  await press(page, "Submit");
  await page.getByText("This form is closed").waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Ce formulaire est clos" }).waitFor();
  await assertAccessible(page);
  await press(admin, "Reopen form");
  await admin.getByRole("button", { name: "Close form" }).waitFor();
  await page.reload();
  await submit(page);
  assert.deepEqual(responses(), [["Ada", "kept"]]);
});

test("results summarise numbers, name a scale's ends, mark what was removed, and can count each name once", async (t) => {
  const { form, page } = await open(
    t,
    formOf(
      { label: "Way", type: "number", unit: "km" },
      { type: "scale", max: 3, minLabel: "Bad", maxLabel: "Good" },
      { type: "radio", options: ["Soup", "Stew"] },
      { label: "Coming", type: "yesno" },
    ),
  );
  await form.answer(["100", "1", "Soup", true], { respondent_name: "Ada" });
  await form.answer(["1.5", "3", "Stew", true], { respondent_name: "Bo" });
  await form.answer(["2", "3", "Soup", false], { respondent_name: "Ada" });
  await form.edit(({ questions }) => questions.pop() && questions[2].options.pop());
  await page.goto(form.admin_url);
  const text = () => page.locator("main").innerText();
  assert.match(await text(), /Lowest\s+1.5 km\s+Median\s+2 km\s+Mean\s+34.5 km\s+Highest\s+100 km\s+Sum\s+103.5 km/);
  assert.match(await text(), /1 = Bad\s+1 .*3 = Good\s+2 .*Stew \(removed\)\s+1 .*Coming \(removed\)/s);
  assert.match(await page.locator("article").nth(1).innerText(), /Stew \(removed\)\s+Removed questions\s+Coming\s+Yes/);
  await assertAccessible(page);
  await page.getByLabel("latest response").click();
  await page.getByText("Responses: 2").waitFor();
  assert.match(await text(), /left out.*: 1.*Sum\s+3.5 km/s);
  assert.match(await page.getByRole("link", { name: "CSV" }).getAttribute("href"), /latest=1/);
});

test("a reply that comes between the taps of a double tap leaves the thanks on show", async (t) => {
  const { page } = await open(t, LUNCH, { viewport: { width: 390, height: 300 } });
  const again = page.getByRole("link", { name: "Answer again" });
  await textBox(page, "Your name").fill("A");
  await submit(page);
  const { y } = await again.boundingBox();
  await again.press("Enter");
  const button = page.getByRole("button", { name: "Submit" });
  await button.evaluate((one, y) => scrollBy(0, one.getBoundingClientRect().y - y), y);
  await doubleTap(button, async (tap) => {
    await again.waitFor();
    const isUnder = await again.evaluate((link, { x, y }) => {
      link.addEventListener("click", () => sessionStorage.setItem("followed", "yes"));
      return document.elementFromPoint(x, y) === link;
    }, tap);
    assert.ok(isUnder);
  });
  await page.getByRole("heading", { name: "Thank you" }).waitFor();
  assert.equal(await page.evaluate(() => sessionStorage.getItem("followed")), null);
});
