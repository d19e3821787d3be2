// What the person sees and taps is what is answered.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { openForm, prepare } from "../support/site.js";

const values = ({ answers }) => answers.map(({ value, other }) => other ?? value);
const summary = (page, selector) => page.locator(`.summary ${selector}`).allInnerTexts();

test("line breaks in a suggestion, a placeholder, a paste and a restored draft are shown", async (t) => {
  const form = formOf(
    { default: "cd build\nrm -r old" },
    { placeholder: "a\nb", max: 5 },
    { max: 5 },
    { type: "radio", options: ["A"], other: true },
  );
  const page = await openForm(t, form, { permissions: ["clipboard-read", "clipboard-write"] });
  const boxes = ["Q0", "Q1", "Q2", "Q3: Your own answer"].map((name) => textBox(page, name));
  await page.evaluate(() => navigator.clipboard.writeText("x\r\ny"));
  await boxes[2].fill("<>");
  await boxes[2].press("ArrowLeft");
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.type("!");
  await page.getByRole("radio", { name: "Other" }).press("Space");
  await boxes[3].press("ControlOrMeta+v");
  await press(page, "Prepare answers");
  assert.deepEqual([await boxes[2].inputValue(), await boxes[2].getAttribute("aria-invalid")], ["<x\ny!>", "true"]);
  await boxes[2].fill("1\n2\n3");
  await page.reload();
  const valueAndLines = ({ value, clientHeight }) => [value, Math.floor(clientHeight / 24)];
  const shown = await Promise.all(boxes.map((box) => box.evaluate(valueAndLines)));
  assert.deepEqual(shown, [
    ["cd build\nrm -r old", 2],
    ["", 2],
    ["1\n2\n3", 3],
    ["x\ny", 2],
  ]);
  assert.deepEqual(values(await prepare(page)), ["cd build\nrm -r old", "", "1\n2\n3", "x\ny"]);
  await assertAccessible(page);
});

test("wide code and tables in a grid's row leave its options in the card, and code is not translated", async (t) => {
  const long = "x".repeat(300);
  const descriptions = [`~~~\n${long}\n~~~`, `a|b\n-|-\n${long}|c`, `- \`a\`\n  ~~~\n  ${long}\n  ~~~`];
  const rows = descriptions.map((description, id) => ({ id, description }));
  const page = await openForm(t, formOf({ type: "grid", options: ["Keep", "Drop"], rows }), {
    viewport: { width: 1280, height: 800 },
  });
  const rightEdge = (locator) => locator.evaluate((one) => one.getBoundingClientRect().right);
  assert.ok((await rightEdge(page.locator(".row-tools").last())) < (await rightEdge(page.locator("#app .question"))));
  assert.deepEqual(await page.locator("#app :is(pre, code)").evaluateAll((all) => all.map((one) => one.translate)), [
    false,
    false,
    false,
  ]);
});

test("a tap on the pinned error chooses nothing, and the filter matches plain letters", async (t) => {
  const options = [
    "Iğdır",
    "İzmir",
    "Łódź",
    "Gießen",
    "Tromsø",
    ...Array.from({ length: 30 }, (_, at) => `${at} ${"-".repeat(20)}`),
  ];
  const page = await openForm(t, formOf({ type: "radio", options, required: true }));
  await press(page, "Prepare answers");
  const { x, y, width, height } = await page.locator(".error").boundingBox();
  const spots = [0.2, 0.5, 0.8].map((share) => [x + width / 2, y + height * share]);
  for (const spot of spots) await page.mouse.click(...spot);
  assert.equal(await page.locator(":checked").count(), 0);
  for (const [typed, found] of Object.entries({
    igdir: "Iğdır",
    IZMIR: "İzmir",
    lodz: "Łódź",
    giessen: "Gießen",
    tromso: "Tromsø",
  })) {
    await page.getByRole("searchbox").fill(typed);
    assert.deepEqual(await page.locator(".choice:visible").allInnerTexts(), [found]);
  }
});

test("a grid's rows show times in the person's zone, wherever they are named", async (t) => {
  const form = formOf({ type: "grid", options: ["Yes"], rows: ["2027-03-01T09:00Z"], required: true });
  const page = await openForm(t, form, { timezoneId: "Asia/Tokyo" });
  await page.getByText("Times are in your time zone (Asia/Tokyo).").waitFor();
  await press(page, "Prepare answers");
  await page.getByRole("link", { name: /^Q0: Mon, Mar 1, 2027, 6:00\sPM/ }).waitFor();
  await page
    .getByRole("group", { name: /^Mon, Mar 1, 2027, 6:00\sPM/ })
    .getByRole("radio")
    .check();
  await prepare(page);
  assert.match(`${await summary(page, "dt")}`, /^Mon, Mar 1, 2027, 6:00\sPM/);
});

test("a time range over midnight says so, and takes a time on either side of it", async (t) => {
  const page = await openForm(t, formOf({ type: "time", min: "22:00", max: "05:00" }));
  const sentence = "Choose a time from 22:00 to 05:00 the next day.";
  const picker = page.getByLabel("Q0", { exact: true });
  assert.equal(await page.locator("#q0h").innerText(), sentence);
  await picker.fill("12:00");
  await press(page, "Prepare answers");
  assert.equal(await page.locator(".error").innerText(), sentence);
  for (const time of ["23:30", "05:00"]) {
    await picker.fill(time);
    assert.ok(await picker.evaluate(({ validity }) => validity.valid));
    assert.deepEqual(values(await prepare(page)), [time]);
  }
});

test("a heading shows while it has a question on show, or none at all", async (t) => {
  const heading = (label) => ({ type: "heading", label });
  const form = formOf(
    { type: "checkbox" },
    heading("Note"),
    heading("Details"),
    { showIf: { id: "q0" } },
    heading("End"),
  );
  const page = await openForm(t, form);
  const headings = async () => [await page.locator(".section:visible").allInnerTexts(), await summary(page, "h3")];
  await prepare(page);
  assert.deepEqual(await headings(), [["Note", "End"], []]);
  await page.getByRole("checkbox").check();
  assert.deepEqual(await headings(), [["Note", "Details", "End"], ["Details"]]);
});

test("options and rows that look the same are told apart in every control and in the summary", async (t) => {
  const options = ["staging", "prod"].map((value) => ({ value, label: "orders" }));
  const rows = ["eu", "us"].map((id) => ({ id, label: "region" }));
  const types = ["radio", "select", "ranking"].map((type) => ({ type, options }));
  const page = await openForm(t, formOf(...types, { type: "grid", options, rows }));
  await page.getByRole("radio", { name: "orders (prod)" }).first().check();
  await page.getByRole("combobox").selectOption({ label: "orders (prod)" });
  await press(page, "orders (prod): Move up");
  await press(page, "Set all to orders (staging)");
  await page.getByRole("group", { name: "region (us)" }).getByRole("radio", { name: "orders (prod)" }).check();
  assert.deepEqual(values(await prepare(page)), ["prod", "prod", ["prod", "staging"], "staging", "prod"]);
  assert.deepEqual((await summary(page, "dt")).slice(3), ["region (eu)", "region (us)"]);
  assert.equal((await summary(page, "dd"))[2], "1. orders (prod), 2. orders (staging)");
});

test("an Arabic ranking's summary runs from right to left, with each number beside its item", async (t) => {
  const form = { ...formOf({ type: "ranking", options: ["React", "Vue", "أخرى"] }), lang: "ar" };
  const page = await openForm(t, form, { viewport: { width: 800, height: 800 } });
  await page.locator("[aria-pressed]").click();
  await page.locator("#app .primary:visible").first().click();
  const positions = await page.locator(".summary dd").evaluate(({ firstChild: text }) =>
    ["1", "React", "2", "Vue", "3", "أخرى"].map((word) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().x;
    }),
  );
  assert.deepEqual(
    positions,
    positions.toSorted((a, b) => b - a),
  );
});

test("long German words may break with a hyphen, but code may not", async (t) => {
  const page = await openForm(t, { ...formOf({ description: "`a`" }), lang: "de-AT" });
  const hyphens = (selector) => page.locator(selector).evaluate((one) => getComputedStyle(one).hyphens);
  assert.deepEqual([await hyphens("#q0l"), await hyphens(".prose code")], ["auto", "manual"]);
});

test("answers to rows that were shown in the person's time zone name that zone", async (t) => {
  const grid = { type: "grid", options: ["Yes", "No"], rows: ["2027-01-12T08:00Z"] };
  const page = await openForm(t, formOf(grid), { timezoneId: "Asia/Tokyo" });
  await page.getByRole("radio", { name: /Yes/ }).check();
  assert.equal((await prepare(page)).timeZone, "Asia/Tokyo");
});
