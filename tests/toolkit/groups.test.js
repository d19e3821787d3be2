// Grids and repeats, in chat and on the server.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { aqf, fileOf } from "../support/aqf.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { formOf, WITH_GROUPS } from "../support/forms.js";
import { scratch } from "../support/scratch.js";
import { cellsOf, startServer } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

async function startChat() {
  const state = join(scratch(), "chat.json");
  const chat = async (command, text) => JSON.parse((await aqf(["chat", command, "--state", state, text])).stdout);
  return { chat, opening: await chat("start", fileOf(WITH_GROUPS)) };
}
const sent = ({ actions }) => actions.filter(({ kind }) => kind === "send").map(({ text }) => text.split("\n")[0]);

test('in a chat a row is a question, and a repeat asks "Add another?"', async () => {
  const { chat, opening } = await startChat();
  assert.deepEqual(sent(opening).slice(1, 4), [
    "Upgrades",
    "1. Upgrades: eslint (optional)",
    "2. Upgrades: React 19 (optional)",
  ]);
  assert.equal(sent(opening).at(-2), "Guest: Add another?");
  await chat("tap", "form:deps.react:upgrade");
  await chat("say", "Ada");
  assert.equal(sent(await chat("tap", "form:guests:entries:2"))[0], "4d. Guest 2: Name");
  assert.deepEqual(sent(await chat("tap", "form:guests:entries:2")), [], "a second tap adds nothing");
  for (const data of ["toggle:Vegan", "toggle:any"]) await chat("tap", `form:guests.1.diet:${data}`);
  assert.deepEqual((await chat("tap", "form:submit")).values, {
    "deps.eslint": "upgrade",
    "deps.react": "upgrade",
    "deps.vite": "upgrade",
    guests: "1",
    "guests.1.name": "Ada",
    "guests.1.way": "",
    "guests.1.diet": ["any"],
  });
});

test("in a chat, an entry that is removed and added again starts empty", async () => {
  const { chat } = await startChat();
  await chat("tap", "form:guests.1.name:other");
  await chat("say", "Ada");
  for (const count of [0, 1]) await chat("tap", `form:guests:entries:${count}`);
  const { status, actions } = await chat("tap", "form:submit");
  assert.equal(status, "open");
  assert.match(actions.at(-1).text, /Guest — Fill in at least 1/);
});

test("a served form keeps its conditions, and its CSV has columns for the fullest repeat", async (t) => {
  const form = await (await startServer(t, { args: ["--lang", "en"] })).create(WITH_GROUPS);
  const page = await newPage(t, browser);
  await page.goto(form.answer_url);
  await textBox(page, "Your name").fill("R");
  await textBox(page, "Why keep it?").fill("Too soon");
  await page.getByRole("textbox", { name: /^Name/ }).fill("Ada");
  await press(page, "Add another");
  await page.keyboard.type("Bo");
  await textBox(page, "Way").last().fill("2.5");
  await page.locator(".primary").first().click();
  await page.getByRole("heading", { name: "Thank you" }).waitFor();

  const [head, row] = cellsOf((await form.read("answers.csv")).text).map((cells) => cells.slice(4, -5));
  assert.deepEqual(Object.fromEntries(head.map((name, index) => [name, row[index]])), {
    "Upgrades: eslint": "upgrade",
    "Upgrades: React 19": "keep",
    "Upgrades: vite": "upgrade",
    "Why keep it?": "Too soon",
    Guest: "2",
    "Guest 1: Name": "Ada",
    "Guest 1: Way (km)": "",
    "Guest 1: Diet": "",
    "Guest 2: Name": "Bo",
    "Guest 2: Way (km)": "2.5",
    "Guest 2: Diet": "",
  });
  await page.goto(form.admin_url);
  assert.match(await page.getByRole("table", { name: /React 19/ }).innerText(), /upgrade\s+0.*keep\s+1/s);
  assert.match(await page.locator("article").innerText(), /Guest 2.*Bo.*2\.5 km/s);
  await assertAccessible(page);
});

test("the builder gives an imported grid and repeat back whole", async (t) => {
  const server = await startServer(t, { args: ["--lang", "en", "--base", "https://forms.example"] });
  const page = await newPage(t, browser);
  await page.goto(server.origin);
  await page.getByText("Import a definition").click();
  await page.locator("[type=file]").setInputFiles(fileOf(WITH_GROUPS));
  await press(page.locator(".pinned"), "Close");
  assert.deepEqual(
    [await page.locator(".pinned").count(), await page.getByRole("button", { name: "Undo" }).count()],
    [0, 1],
  );
  await page.getByText("As a link for the public site").click();
  await press(page, "Make link");
  const decoded = async (form) => ({ ...JSON.parse((await aqf(["decode", form])).stdout), id: "" });
  assert.deepEqual(
    await decoded(await textBox(page, "Public link").inputValue()),
    await decoded(JSON.stringify(WITH_GROUPS)),
  );
  await assertAccessible(page);
});

test("a key that a type cannot use is a problem, unless it changes nothing", async () => {
  const form = formOf(
    { type: "textarea", rows: 4, unit: "km" },
    { type: "radio", options: [{ value: "a", exclusive: true }] },
    { type: "number", unit: "x".repeat(21) },
  );
  const { problems, warnings } = JSON.parse((await aqf(["check", "--json", fileOf(form)])).stdout);
  const places = (list) => list.map(({ pointer }) => pointer.replace("/questions/", ""));
  assert.deepEqual(places(problems), ["0/unit", "2/unit"]);
  assert.deepEqual(places(warnings), ["0/rows"]);
});
