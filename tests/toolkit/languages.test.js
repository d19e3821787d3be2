import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { readLanguages } from "../../scripts/languages.js";
import { aqf, fileOf, start } from "../support/aqf.js";
import { launch, newPage, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { scratch } from "../support/scratch.js";
import { startServer } from "../support/server.js";

const LANGUAGES = readLanguages();
const inLanguage = (lang, ...questions) => ({ ...formOf(...questions), lang });
const browser = await launch();
after(() => browser.close());

async function startChat(form) {
  const state = join(scratch(), "chat.json");
  const chat = async (command, text) => JSON.parse((await aqf(["chat", command, "--state", state, text])).stdout);
  return { chat, opening: await chat("start", fileOf(form)) };
}

test("a chat speaks each language, with every placeholder filled", async () => {
  for (const [tag, { chat: words }] of Object.entries(LANGUAGES)) {
    const form = inLanguage(tag.replace("Hant", "HK"), { type: "ranking", options: ["a", "b"] }, { min: 1, max: 22 });
    const { actions } = (await startChat(form)).opening;
    assert.equal(actions.at(-1).buttons[0][0].text, words.submit);
    assert.doesNotMatch(actions.map(({ text }) => text).join(), /[{}]/);
  }
  const { actions } = (await startChat(inLanguage("ru", { max: 21 }))).opening;
  assert.ok(actions[1].text.includes(LANGUAGES.ru.form.too_long.one.replace("{limit}", 21)));
});

test("a chat reads numbers, dates and times as the form's language writes them", async () => {
  for (const [lang, type, typed, value] of [
    [undefined, "number", "10,000", "10000"],
    ["de", "number", "1.500", "1500"],
    ["ja", "date", "２０３０年１月２日", "2030-01-02"],
    ["ko", "date", "2030년 1월 2일", "2030-01-02"],
    ["ar", "time", "٠٩:٣٠", "09:30"],
    ["fr", "time", "9h30", "09:30"],
    ["zh", "time", "14点", "14:00"],
  ]) {
    const { chat } = await startChat(inLanguage(lang, { type }));
    await chat("say", typed);
    assert.equal((await chat("tap", "form:submit")).values.q0, value, typed);
  }
  const { chat } = await startChat(inLanguage("fr", { type: "number" }));
  assert.match((await chat("say", "1.234")).actions.at(-1).text, /1234.*1,234/);
  assert.match((await chat("say", "1,234")).actions.at(-1).text, /1,234 \(entre 1 et 2\)/);
});

test("ask follows the browser where the form's language has no messages", async (t) => {
  const run = start(["ask", fileOf(inLanguage("sv", {})), "--no-open"]);
  t.after(run.kill);
  const page = await newPage(t, browser, { locale: "zh-TW" });
  await page.goto(await run.address());
  await press(page, LANGUAGES["zh-Hant"].send.sendAnswers);
  assert.equal((await run.finished).code, 0);
});

test("on a German server, a French form is French throughout, its rejections too", async (t) => {
  const { send, server: rejections } = LANGUAGES.fr;
  const server = await startServer(t);
  const form = await server.create(inLanguage("fr", {}));
  const page = await newPage(t, browser, { locale: "fr-FR" });
  await page.goto(form.answer_url);
  await textBox(page, send.yourName).fill("R");
  await server.call("DELETE", `${form.path}?token=${form.admin_token}`);
  await press(page, send.submit);
  await page.getByText(`${rejections.rejected_no_form} ${send.notSent}`).waitFor();
  await page.reload();
  await page.getByText(rejections.rejected_no_form).waitFor();
});
