import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { aqf } from "../support/aqf.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { EVERY_TYPE, formOf } from "../support/forms.js";
import { eventually } from "../support/scratch.js";
import { startServer } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

async function open(t, url, options) {
  const page = await newPage(t, browser, options);
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(url);
  return page;
}

const question = (page, number) => page.getByRole("group", { name: `Frage ${number}`, exact: true });
const shows = (page, name) => page.getByRole("heading", { name }).waitFor();

async function drag(page, handle, target) {
  await handle.hover();
  await page.mouse.down();
  const { x, y } = await target.boundingBox();
  await page.mouse.move(x + 20, y + 5, { steps: 20 });
  await page.mouse.move(x + 22, y + 4, { steps: 5 });
  await page.mouse.up();
}

test("a form is built with a drag, answered twice, read and deleted", async (t) => {
  const server = await startServer(t);
  const page = await open(t, server.origin, { viewport: { width: 1280, height: 1600 } });
  await press(page, "Formular speichern");
  assert.match(await page.locator(":focus").innerText(), /Titel.*Bitte füllen Sie/s);
  await textBox(page, "Titel").fill("Sommerfest <b>");
  await textBox(question(page, 1), "Fragetext").fill("Wünsche");
  await question(page, 1).getByLabel("Fragetyp").selectOption("Kurzer Text");
  await press(page, "Frage hinzufügen");
  await page.keyboard.type("Essen");
  await question(page, 2).getByLabel("Fragetyp").selectOption("Einfachauswahl");
  await textBox(page, "Option 1").fill("Salat");
  await textBox(page, "Option 2").fill("Suppe");
  await page.getByLabel("Freitext erlauben").check();
  await page.getByRole("button", { name: "Option 2: Nach oben" }).press("Enter");
  await drag(page, question(page, 2).locator(".drags-question"), question(page, 1));
  await eventually(async () => (await textBox(question(page, 1), "Fragetext").inputValue()) === "Essen", 10);
  await page.reload();
  await page.getByRole("radio", { name: "Suppe" }).waitFor();
  await assertAccessible(page);
  await press(page, "Formular speichern");
  await textBox(page, "Admin-Link").waitFor();
  await page.reload();
  const [answerLink, adminLink] = [
    await textBox(page, "Antwort-Link").inputValue(),
    await textBox(page, "Admin-Link").inputValue(),
  ];
  await assertAccessible(page);
  await page.getByRole("link", { name: "Weiteres Formular erstellen" }).click();
  assert.equal(await textBox(page, "Titel").inputValue(), "");
  assert.deepEqual(
    server.stored("forms")[0].questions.map(({ label, options }) => [label, ...options]),
    [["Essen", "Suppe", "Salat"], ["Wünsche"]],
  );

  const phone = await open(t, answerLink, { viewport: { width: 320, height: 640 } });
  await phone.getByRole("radio", { name: "Salat" }).check();
  await press(phone, "Absenden");
  await phone.getByText("Bitte geben Sie Ihren Namen ein.").waitFor();
  await assertAccessible(phone);
  await textBox(phone, "Ihr Name").fill("<i>Gast</i>");
  await phone.getByRole("button", { name: "Absenden" }).dblclick();
  await phone.getByRole("link", { name: "Noch einmal antworten" }).click();
  assert.equal(await textBox(phone, "Ihr Name").inputValue(), "<i>Gast</i>");
  await phone.getByRole("radio", { name: "Salat" }).check();
  await press(phone, "Absenden");
  await shows(phone, "Vielen Dank");

  await page.goto(adminLink);
  assert.deepEqual(await page.locator("article h3").allTextContents(), ["<i>Gast</i>", "<i>Gast</i>"]);
  assert.match(await page.getByRole("row", { name: "Salat" }).innerText(), /2.*100/s);
  await assertAccessible(page);
  await page.getByRole("button", { name: "Antwort löschen" }).first().click();
  await page.getByText("Antworten: 1").waitFor();
  await press(page, "Formular löschen");
  await shows(page, "wurden gelöscht");
  assert.deepEqual([server.stored("forms"), server.stored("answers")], [[], []]);
  await phone.goto(answerLink);
  await shows(phone, "This form was deleted");
  await assertAccessible(phone);
});

test("an imported definition comes out whole as a public link", async (t) => {
  const server = await startServer(t, { args: ["--lang", "en", "--base", "https://forms.example"] });
  const page = await open(t, server.origin);
  await page.getByText("Import a definition").click();
  const buffer = Buffer.from(`\ufeff${JSON.stringify(EVERY_TYPE)}`);
  await page.locator("[type=file]").setInputFiles({ name: "form.json", mimeType: "application/json", buffer });
  await page.getByRole("button", { name: "Undo" }).waitFor();
  await page.getByText("As a link for the public site").click();
  await press(page, "Make link");
  const link = await textBox(page, "Public link").inputValue();
  assert.match(link, /^https:\/\/forms\.example\/#z=/);
  const decoded = async (form) => ({ ...JSON.parse((await aqf(["decode", form])).stdout), id: "" });
  assert.deepEqual(await decoded(link), await decoded(JSON.stringify(EVERY_TYPE)));
  await assertAccessible(page);
});

test("results come 50 to a page, and the chart counts all but refusals", async (t) => {
  const server = await startServer(t);
  const form = await server.create(formOf({ type: "yesno" }));
  for (let count = 0; count < 52; count++) await form.answer([count < 13], { respondent_name: `R${count}` });
  await form.answer([true], { status: "declined" });
  const page = await open(t, form.admin_url);
  assert.match(await page.getByRole("table").innerText(), /Ja.*13.*25.*Nein.*39.*75/s);
  await page.getByRole("link", { name: "Ältere" }).click();
  await page.getByText("Seite 2 von 2").waitFor();
  assert.deepEqual(await page.locator("article h3").allTextContents(), ["R2", "R1", "R0"]);
});

test("the admin of a broken form is told, and can delete it with its responses", async (t) => {
  const server = await startServer(t, { args: ["--lang", "en"] });
  const form = await server.create(formOf({}));
  await form.answer(["x"]);
  writeFileSync(join(server.data, `forms/${form.id}.json`), JSON.stringify({ admin_token: form.admin_token }));
  const page = await open(t, form.admin_url);
  await page.getByText("file cannot be read").waitFor();
  await assertAccessible(page);
  await press(page, "Delete form");
  await shows(page, "were deleted");
  assert.deepEqual([server.stored("forms"), server.stored("answers")], [[], []]);
});
