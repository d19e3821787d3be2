// Suggestions, short answers and rich descriptions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { aqf, fileOf } from "../support/aqf.js";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf, readJson } from "../support/forms.js";
import { openForm, output, prepare } from "../support/site.js";

const INTERVIEW = readJson("tests/forms/big/design-interview.json");
const LINKS = readFileSync("tests/forms/big/plain-links.txt", "utf8").trim().split("\n");
const AB = { type: "radio", options: ["A", "B"] };
const focused = (page) =>
  page.evaluate(() => document.activeElement.labels?.[0]?.textContent ?? document.activeElement.textContent);

test("the big samples open, and axe finds nothing on a phone or a desktop", async (t) => {
  for (const form of [readJson("tests/forms/big/visual-choice.json"), ...LINKS.map((link) => link.slice(1))]) {
    const page = await openForm(t, form, { viewport: { width: 320, height: 700 } });
    await page.getByRole("button", { name: "Prepare answers" }).waitFor();
    await assertAccessible(page);
    await page.setViewportSize({ width: 1000, height: 800 });
    if (await page.locator(".grid").count()) await assertAccessible(page);
  }
});

test("an interview is accepted in one tap, and its short answers cost under a third of the tokens", async (t) => {
  const page = await openForm(t, INTERVIEW, { permissions: ["clipboard-read"] });
  await page.getByText("0 of 30 answered").waitFor();
  await press(page, "Accept all suggestions");
  await page.getByText("30 of 30 answered").waitFor();
  const full = await prepare(page);
  const fullText = await textBox(page, "Answer JSON").inputValue();
  assert.doesNotMatch(fullText, /defaulted/);
  await press(page, "Copy short answers");
  await page.getByText("Copied.").waitFor();
  const short = await page.evaluate(() => navigator.clipboard.readText());
  const ratio = encode(short).length / encode(fullText).length;
  t.diagnostic(`short answers cost ${ratio}`);
  assert.ok(ratio <= 0.32);
  assert.deepEqual(JSON.parse((await aqf(["read", fileOf(short), "--form", fileOf(INTERVIEW)])).stdout), full);
});

test("agreeing ends `defaulted`, but a required question needs a tap of its own", async (t) => {
  const form = formOf(
    { ...AB, default: "A" },
    { type: "number", default: "1.500", unit: "kg" },
    { type: "checkbox", default: false },
    { ...AB, default: "B", required: true },
  );
  const page = await openForm(t, form, { locale: "fr-FR" });
  await page.locator("[value=A]").first().click();
  await page.locator(".question").nth(1).locator(".strong").click();
  await page.reload();
  await page.getByText(/: 1$/).waitFor();
  await page.locator("[aria-disabled]").click();
  await page.locator(".primary").first().click();
  assert.match(await page.getByRole("alert").innerText(), /Q3/);
  await page.locator("[value=B]").last().click();
  await page.locator(".primary").first().click();
  const { answers } = JSON.parse(await page.locator("#json").inputValue());
  assert.deepEqual(
    answers.map(({ id, label, ...entry }) => entry),
    [{ value: "A" }, { value: "1.500" }, { value: false }, { value: "B" }],
  );
});

test("the progress bar leads to what is open and to the finish; the review puts changes first", async (t) => {
  const page = await openForm(
    t,
    formOf({ type: "heading" }, {}, {}, {}, {}, { ...AB, default: "A" }, { ...AB, default: "A" }),
  );
  await textBox(page, "Q2").fill("done");
  await textBox(page, "Q1").fill("done");
  await press(page.locator(".progress"), "Next open question");
  assert.equal(await focused(page), "Q3");
  await page.getByRole("radio", { name: "B" }).last().check();
  await press(page.locator(".progress"), "Go to the end");
  await page.keyboard.press("Enter");
  assert.match(
    await page.locator(".summary").innerText(),
    /^Differs from the suggestions\s+Q6\s+B\s+Suggested: A\s+Q0\s+Q1/,
  );
});

test("an exclusive option clears the others and the reverse, and All leaves it out", async (t) => {
  const options = [..."ABCDE", { value: "Nothing", exclusive: true }];
  const page = await openForm(t, formOf({ type: "multiselect", options, other: true }));
  const answer = async () => (await output(page)).answers[0];
  await prepare(page);
  await press(page, "Q0: All");
  assert.deepEqual((await answer()).value, [..."ABCDE"]);
  await page.getByRole("checkbox", { name: "Other" }).check();
  await page.getByRole("checkbox", { name: "Nothing" }).check();
  assert.deepEqual(await answer(), { id: "q0", label: "Q0", value: ["Nothing"] });
  await page.getByRole("checkbox", { name: "B" }).check();
  assert.deepEqual((await answer()).value, ["B"]);
  await press(page, "Q0: None");
  assert.deepEqual((await answer()).value, []);
});

test("an instant is shown in the person's time zone, which goes with the answer", async (t) => {
  const form = formOf({ type: "radio", options: ["2027-01-12T08:00Z", "2027-02-30T08:00Z"] });
  const page = await openForm(t, form, { timezoneId: "Asia/Tokyo" });
  await page.getByText("(Asia/Tokyo)").waitFor();
  await page.getByRole("radio", { name: "2027-02-30T08:00Z" }).check();
  assert.equal((await prepare(page)).timeZone, undefined);
  await page.getByRole("radio", { name: /Jan 12, 2027, 5:00.PM GMT\+9/ }).check();
  const { answers, timeZone } = await output(page);
  assert.deepEqual([answers[0].value, timeZone], ["2027-01-12T08:00Z", "Asia/Tokyo"]);
});

test("a form may ask for short answers, but a refusal is full; Share gets what the box holds", async (t) => {
  const init = "navigator.share = async ({ text }) => { window.shared = text }";
  const page = await openForm(t, { ...formOf({}, {}), output: "short" }, { init });
  await textBox(page, "Q0").fill("x");
  assert.deepEqual(await prepare(page), { formId: "f", given: { q0: "x" } });
  await press(page, "Share");
  assert.equal(await page.evaluate(() => window.shared), await textBox(page, "Answer JSON").inputValue());
  await press(page, "Decline");
  assert.deepEqual((await output(page)).answers, []);
});

test("a picture is drawn, but runs and loads nothing; one that cannot be drawn shows as code", async (t) => {
  const page = await openForm(t, "");
  const svg = `<svg width="40" height="20" onload="top.ran = 1"><title>A &amp; B</title><script>top.ran = 1</script>
    <image href="${page.url().split("#")[0]}remote.png" width="9" height="9"/></svg>`;
  const description = `\`\`\`picture\n${svg}\n\`\`\`\n\`\`\`picture\n<svg><broken>\n\`\`\``;
  const requests = [];
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  await page.evaluate((form) => (location.hash = encodeURIComponent(JSON.stringify(form))), {
    ...formOf({}),
    description,
  });
  await page.getByText("<svg><broken>").waitFor();
  assert.equal(
    await page.getByRole("img", { name: "A & B" }).evaluate((image) => image.decode().then(() => image.naturalWidth)),
    40,
  );
  assert.deepEqual([requests, await page.evaluate(() => window.ran)], [[], undefined]);
});

test("while one types, far questions rest, and the page keeps its height", async (t) => {
  const page = await openForm(t, formOf(...Array(60).fill({})));
  await textBox(page, "Q59").waitFor();
  const look = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const isLastDrawn = [...document.querySelectorAll("input")]
        .at(59)
        .checkVisibility({ contentVisibilityAuto: true });
      return [document.documentElement.scrollHeight, isLastDrawn];
    });
  const [height] = await look();
  await textBox(page, "Q0").click();
  assert.deepEqual(await look(), [height, false]);
  await page.getByRole("heading", { level: 1 }).click();
  assert.deepEqual(await look(), [height, true]);
});
