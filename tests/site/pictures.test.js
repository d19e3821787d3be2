// Pictures and file questions on the public site, which neither loads nor uploads anything.
import assert from "node:assert/strict";
import { test } from "node:test";
import { aqf, fileOf } from "../support/aqf.js";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { dataImage, hugePng, png, SCRIPTED_HTML, SCRIPTED_SVG } from "../support/files.js";
import { formOf } from "../support/forms.js";
import { openForm, prepare } from "../support/site.js";

const COLOURS = { red: [255, 0, 0], green: [0, 128, 0], blue: [0, 0, 255] };
const options = Object.entries(COLOURS).map(([value, colour]) => ({ value, image: dataImage(png(900, 600, colour)) }));

for (const type of ["radio", "select", "multiselect"]) {
  test(`${type}: pictures stand side by side, a tap chooses one, and enlarging one does not`, async (t) => {
    const page = await openForm(t, formOf({ type, options }));
    const [red, green] = ["red", "green"].map((name) => page.locator(".choice").getByRole("img", { name }));
    await press(page, "green: Enlarge");
    const [first, second] = [await red.boundingBox(), await green.boundingBox()];
    assert.ok(first.y === second.y && first.x + first.width < second.x);
    const enlarged = page.getByRole("dialog").getByRole("img");
    const widthOf = async () => (await enlarged.boundingBox()).width;
    assert.ok((await widthOf()) > 2 * second.width && (await widthOf()) < 390);
    await enlarged.click();
    assert.ok((await widthOf()) >= 900);
    await press(page, "Close");
    assert.equal(await page.locator(":checked").count(), 0);
    await red.click();
    await assertAccessible(page);
    assert.deepEqual([(await prepare(page)).answers[0].value].flat(), ["red"]);
  });
}

test("a ranking, a grid, a table and a review show their pictures too", async (t) => {
  const page = await openForm(
    t,
    formOf(
      { type: "ranking", options },
      { type: "grid", options, rows: ["a", "b"] },
      { type: "review", content: `![red](${options[0].image})` },
      { type: "repeat", prefill: [{ c: "red" }], questions: [{ id: "c", type: "radio", label: "C", options }] },
    ),
  );
  await page.locator(".question").last().getByRole("button", { name: /red/ }).first().click();
  await page.getByRole("img", { name: "red" }).nth(3).waitFor();
});

test("a screenshot in a description does not use up the budget for rich text", async (t) => {
  const page = await openForm(t, { ...formOf({}), description: `**See** ![it](${dataImage(png(400, 300))})` });
  await page.getByRole("img", { name: "it" }).waitFor();
});

test("nothing is loaded, run or decoded that a picture should not need", async (t) => {
  const sources = {
    web: "https://example.com/a.png",
    huge: dataImage(hugePng()),
    page: dataImage(SCRIPTED_HTML),
    disguised: dataImage(SCRIPTED_SVG),
    lost: "cid:abc",
    svg: dataImage(SCRIPTED_SVG, "image/svg+xml"),
  };
  const description = Object.entries(sources).map(([alt, source]) => `![${alt}](${source})`);
  const page = await openForm(t, {
    ...formOf({ type: "radio", options: [{ value: "web", image: sources.web }] }),
    description: [...description, "![path](a.png)"].join("\n"),
  });
  await page.getByRole("img", { name: "svg" }).waitFor();
  assert.equal(await page.locator("img").count(), 1);
  assert.equal(await page.getByText("The picture cannot be shown.").count(), 4);
  assert.deepEqual(await page.locator("#app .prose a").evaluateAll((all) => all.map(({ href }) => href)), [
    sources.web,
    sources.web,
  ]);
  assert.match(await page.locator("#app header .prose").textContent(), /^web \(example.com\).*!\[path\]\(a.png\)$/s);
  assert.equal(await page.title(), "T");
});

test("a file question takes a promise, reminds of it at the end, and reads back from short answers", async (t) => {
  const link =
    "id=f&title=T&output=short&file=photo&label=Kitchen&accept=image&required&text=why&label=Why&if=photo&end";
  const page = await openForm(t, link);
  assert.equal(await page.locator("input[type=file]").count(), 0);
  await press(page, "Prepare answers");
  await page.getByText("Answer this question.").first().waitFor();
  await page.getByLabel("I will attach this in the chat").check();
  await page.reload();
  await textBox(page, "Why").fill("Damp");
  const short = await prepare(page);
  assert.deepEqual(short, { formId: "f", given: { why: "Damp" }, attach: ["photo"] });
  await page.getByText("Remember to attach the files in the chat: Kitchen").waitFor();
  await assertAccessible(page);
  const { stdout } = await aqf(["read", fileOf(short), "--form", link]);
  assert.deepEqual(JSON.parse(stdout).answers[0], { id: "photo", label: "Kitchen", value: [], attach: true });
});
