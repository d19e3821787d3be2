// A prefill, a table and a review go out and come back by every way of asking that has a page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { aqf, fileOf, start } from "../support/aqf.js";
import { launch, newPage, press, textBox } from "../support/browser.js";
import { askInline } from "../support/chat-host.js";
import { startServer } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

const FORM = {
  title: "Check",
  lang: "en",
  questions: [
    { id: "to", type: "text", label: "To", prefill: "Ann" },
    {
      id: "lines",
      type: "repeat",
      label: "Line",
      prefill: [{ item: "Desk" }, { item: "Lamp" }],
      questions: [{ id: "item", type: "text", label: "Item" }],
    },
    { id: "plan", type: "review", label: "Plan", content: "- Pack it\n- Bill it" },
  ],
};

async function correct(scope) {
  await textBox(scope, "To").fill("Bo");
  // On a narrow screen, an entry must be opened first.
  const line = scope.getByRole("button", { name: /^Line 1\b/, expanded: false });
  if (await line.count()) await line.click();
  await press(scope, "Line 1: Remove");
  await scope.getByText("Bill it").click();
  await press(scope, "Strike");
}

function assertCorrected({ changes, answers }, prefill = "Ann") {
  assert.deepEqual(
    [changes, answers.map(({ id, label, ...rest }) => rest)],
    [
      3,
      [
        { value: "Bo", was: prefill },
        { value: "1", removed: [1] },
        { value: "Lamp", unchanged: true },
        { value: "- Pack it", edits: [{ line: 2, was: "- Bill it", now: "" }] },
      ],
    ],
  );
}

for (const way of ["on loopback", "through the relay"]) {
  test(`aqf ask --prefill, ${way}`, async (t) => {
    const where = way === "on loopback" ? ["--no-open"] : ["--server", (await startServer(t)).origin];
    const run = start(["ask", fileOf(FORM), "--prefill", fileOf({ to: "Cy" }), ...where]);
    t.after(run.kill);
    const page = await newPage(t, browser);
    await page.goto(await run.address());
    await correct(page);
    await press(page, "Send answers");
    assertCorrected(JSON.parse((await run.finished).stdout), "Cy");
  });
}

test("aqf file --prefill, and aqf read with the same flag", async (t) => {
  const [form, flag] = [fileOf(FORM), ["--prefill", fileOf({ to: "Cy" })]];
  await aqf(["file", form, ...flag, "--output", `${form}.html`]);
  const page = await newPage(t, browser);
  await page.goto(pathToFileURL(`${form}.html`).href);
  await correct(page);
  await press(page, "Prepare answers");
  const pasted = await page.locator("textarea[readonly]").inputValue();
  assertCorrected(JSON.parse((await aqf(["read", fileOf(pasted), "--form", form, ...flag])).stdout), "Cy");
});

test("the MCP view, whose result names what was changed", async (t) => {
  const { view, wait } = await askInline(t, browser, FORM);
  await correct(view);
  await press(view, "Send answers");
  const { changed, answers } = await wait();
  assertCorrected(answers);
  assert.deepEqual(changed, ["to", "lines", "plan"]);
});

test("a served form keeps corrections across an edit, and names those whose entries or text have changed", async (t) => {
  const server = await startServer(t);
  const form = await server.create(FORM);
  const page = await newPage(t, browser);
  await page.goto(form.answer_url);
  await textBox(page, "Your name").fill("R");
  await correct(page);
  await form.edit((definition) => Object.assign(definition, { title: "Check again" }));
  await press(page, "Submit");
  await page.getByText("The form was changed meanwhile").waitFor();
  assert.equal(await page.locator(".alert li").count(), 0);

  await form.edit(({ questions: [, lines, plan] }) => {
    lines.prefill.reverse();
    plan.content = "- Ship it";
  });
  await press(page, "Submit");
  await page.getByText("no longer fit").waitFor();
  assert.deepEqual(await page.locator(".alert li").allTextContents(), [
    "Line – Removed: Line 1",
    "Plan – Line 2: Removed",
  ]);
  await press(page, "Submit");
  await page.getByRole("heading", { name: "Thank you" }).waitFor();
  assert.equal(server.stored("answers")[0].details.changes, 1);
});
