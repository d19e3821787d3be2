import assert from "node:assert/strict";
import { test } from "node:test";
import { readLanguages } from "../../scripts/languages.js";
import { assertAccessible, newPage, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { browser, linkTo, openForm } from "../support/site.js";

const LANGUAGES = readLanguages();
const inLanguage = (lang, ...questions) => ({ ...formOf(...questions), lang });
const mainButton = (page) => page.locator("#app .primary").first();

async function firstValue(page) {
  await mainButton(page).click();
  return JSON.parse(await page.locator("#json").inputValue()).answers[0].value;
}

test("each language has its own words on a form, its errors and its output, within 320 px", async (t) => {
  const page = await newPage(t, browser, { viewport: { width: 320, height: 640 } });
  for (const [tag, { page: own, form }] of Object.entries(LANGUAGES)) {
    await page.goto(linkTo({ ...inLanguage(tag, { type: "yesno", required: true }), id: tag }));
    await press(page, own.prepare);
    await page.getByRole("alert").getByText(form.required).waitFor();
    await page.getByRole("radio", { name: form.no, exact: true }).check();
    await page.getByRole("button", { name: own.prepare }).press("Enter");
    await page.getByText(form.pasteBack).waitFor();
    const root = await page.evaluate(() => ["lang", "dir", "scrollWidth"].map((key) => document.documentElement[key]));
    assert.deepEqual(root, [tag, tag === "ar" ? "rtl" : "ltr", 320]);
  }
});

test("the form's language goes first, then the browser's, then English", async (t) => {
  for (const [lang, locale, spoken] of [
    ["zh-TW", "en-US", "zh-Hant"],
    ["zh-HK", "en-US", "zh-Hant"],
    ["zh-Hans-HK", "en-US", "zh-Hans"],
    ["PT-br", "de-DE", "pt"],
    ["sv", "fr-CA", "fr"],
    [undefined, "ko-KR", "ko"],
    ["sv", "fi-FI", "en"],
  ]) {
    const page = await openForm(t, inLanguage(lang, {}), { locale });
    assert.equal(await mainButton(page).innerText(), LANGUAGES[spoken].page.prepare);
  }
});

test("a count takes its language's plural form", async (t) => {
  const english = await openForm(t, formOf({ min: 1, max: 2 }));
  await english.getByText("Use at least 1 character. Use at most 2 characters.").waitFor();
  const russian = await openForm(t, inLanguage("ru", { max: 21 }, { max: 5 }));
  const forms = LANGUAGES.ru.form.too_long;
  assert.deepEqual(await russian.locator(".question .hint").allInnerTexts(), [
    forms.one.replace("{limit}", 21),
    forms.many.replace("{limit}", 5),
  ]);
});

/** The left edges of a text's first and last characters. */
const endsOf = (locator) =>
  locator.evaluate((element) => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    const places = [...text.data.matchAll(/[^\u2066-\u2069]/g)].map(({ index }) => index);
    return [places[0], places.at(-1)].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    });
  });

test("an Arabic form runs right to left, even where a label starts with a Latin word", async (t) => {
  const page = await openForm(t, inLanguage("ar", { label: "API أي نوع؟", required: true }, { label: "Node.js?" }));
  await mainButton(page).click();
  const [mixed, latin] = await Promise.all([0, 1].map((at) => endsOf(page.locator(`#q${at}l`))));
  assert.ok(mixed[0] > mixed[1] && latin[0] < latin[1] && latin[0] > 195, `${mixed} ${latin}`);
  await assertAccessible(page);
});

test("English messages on a Hebrew form stand on its side, with their full stop at their end", async (t) => {
  const page = await openForm(t, inLanguage("he", { label: "שם", required: true }));
  await press(page, "Prepare answers");
  const [first, last] = await endsOf(page.locator("#q0x"));
  assert.ok(first < last && last > 300, `${first} ${last}`);
});

test("a phone number amid Arabic words, and English hints among them, keep their order", async (t) => {
  const question = { type: "number", label: "العدد", description: "اتصل على +966 50 123 4567 غدًا", min: 1, max: 9 };
  const page = await openForm(t, { ...formOf(question), title: "سؤال" });
  for (const selector of ["#q0d span", "#q0h"]) {
    const [first, last] = await endsOf(page.locator(selector));
    assert.ok(last - first > 100, selector);
  }
});

test("where form and browser agree, a number is read by their separators, and the page says how", async (t) => {
  for (const [lang, locale, typed, value, told] of [
    ["en", "en-US", "10,000", "10000", "Read as 10000"],
    [undefined, "en-GB", "1.500", "1.500", "Read as 1.500 (between 1 and 2)"],
    ["ja", "ja-JP", "１５０，０００", "150000", "150000"],
    ["de", "de-DE", "5.000", "5000", "Gelesen als 5000"],
    ["fr", "de-DE", "1,234", "1.234", "1,234 (entre 1 et 2)"],
    ["de", "en-US", "2,5", "2.5", "Gelesen als 2,5"],
  ]) {
    const page = await openForm(t, inLanguage(lang, { type: "number" }), { locale });
    await textBox(page, "Q0").fill(typed);
    await page.getByText(told).waitFor();
    assert.equal(await firstValue(page), value);
  }
});

test("where they disagree it asks, keeps the reply over a reload, and asks again after an edit", async (t) => {
  const page = await openForm(t, inLanguage("en", { type: "number" }), { locale: "de-DE" });
  await textBox(page, "Q0").fill("1.234");
  await press(page, "Prepare answers");
  assert.match(await page.getByRole("alert").innerText(), /which number you mean/);
  await assertAccessible(page);
  await press(page, "1.234 (between 1 and 2)");
  await page.reload();
  assert.equal(await firstValue(page), "1.234");
  await page.locator("dd", { hasText: "1.234 (between 1 and 2)" }).waitFor();
  await textBox(page, "Q0").fill("3.000");
  await press(page, "3");
  assert.equal(await firstValue(page), "3");
  await textBox(page, "Q0").fill("2.234");
  assert.ok(await page.locator("#json").isHidden());
  await press(page, "2234");
  assert.deepEqual([await textBox(page, "Q0").inputValue(), await firstValue(page)], ["2234", "2234"]);
});

test("a suggested fraction stays one when a note is added", async (t) => {
  const page = await openForm(t, inLanguage("de", { type: "number", default: "1.250" }));
  assert.equal(await textBox(page, "Q0").inputValue(), "1,250");
  await press(page, "Q0: Notiz hinzufügen");
  await page.keyboard.type("etwa");
  assert.equal(await firstValue(page), "1.250");
});

test("a cut link and the 404 page are explained in the browser's language", async (t) => {
  const page = await openForm(t, "id=a&title=T&text=q&lab", { locale: "de-DE" });
  assert.doesNotMatch(await page.getByRole("alert").innerText(), /\b(the|link)\b/);
  await page.goto(linkTo("id=a&title=T&text=q&label=Q&end").replace("#", "%23"));
  await page.getByRole("link", { name: "Formular öffnen" }).waitFor();
});
