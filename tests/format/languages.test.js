import assert from "node:assert/strict";
import { test } from "node:test";
import { mistakesIn, readLanguages } from "../../scripts/languages.js";
import { aqf, fileOf } from "../support/aqf.js";
import { formOf } from "../support/forms.js";
import { library, page } from "../support/implementations.js";

const LANGUAGES = readLanguages();

test("the lint names a missing key, a lost placeholder and a missing plural form", () => {
  const { yes: _, ...form } = LANGUAGES.ru.form;
  const broken = { ...form, setAll: "Все", too_short: { one: "{limit}", other: "{limit}" }, extra: "x" };
  assert.deepEqual(mistakesIn("ru", { ...LANGUAGES.ru, form: broken }, LANGUAGES.en), [
    "ru.json: form.yes is missing",
    "ru.json: form.too_short needs the plural forms few, many, one, other",
    'ru.json: form.setAll needs the placeholders "{option}"',
    "ru.json: form.extra is not in en.json",
  ]);
});

test("German is formal", () => assert.doesNotMatch(JSON.stringify(LANGUAGES.de), /\b(du|dich|dir|dein\w*)\b/i));

test("aqf check warns of a language that has no messages, and of no other", async () => {
  for (const lang of [...Object.keys(LANGUAGES), "zh-HK", "PT-br", "sv"]) {
    const { warnings } = JSON.parse((await aqf(["check", "--json", fileOf({ ...formOf({}), lang })])).stdout);
    assert.deepEqual(
      warnings.map(({ code }) => code),
      lang === "sv" ? ["unknown_lang"] : [],
    );
  }
});

test("the library's separators are those that the page has from CLDR", async () => {
  const others = "de-AT de-CH es-MX es-419 pt-PT pt-BR fr-CA ar-EG ar-MA en-IN sv cs da el fi id uk vi he th".split(
    " ",
  );
  for (const lang of [...Object.keys(LANGUAGES), ...others]) {
    for (const value of ["1,234", "1.234"]) {
      const request = { text: JSON.stringify(formOf({ type: "number" })), entries: [{ value }], lang };
      assert.deepEqual(await library(request), await page(request), `${lang} ${value}`);
    }
  }
});
