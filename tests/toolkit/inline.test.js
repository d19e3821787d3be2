import assert from "node:assert/strict";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { launch, press, textBox } from "../support/browser.js";
import { askInline, connectWithApps, MIME_TYPE } from "../support/chat-host.js";
import { formOf, longForm, WIDE_TABLE } from "../support/forms.js";
import { connect, GENERATIONS } from "../support/mcp.js";
import { eventually, scratch } from "../support/scratch.js";

const browser = await launch();
after(() => browser.close());

const FORM = {
  ...formOf({ type: "grid", options: ["upgrade", "keep"], rows: ["eslint", "react"], required: true }, {}),
  description: "See [the plan](https://example.com/plan).",
};
const ANSWERS = [
  ["q0.eslint", "upgrade"],
  ["q0.react", "keep"],
  ["q1", "Später <b>🎉"],
];
const pairsOf = ({ answers }) => answers.answers.map(({ id, value }) => [id, value]);
const shows = (view, text) => view.getByText(text).first().waitFor();

async function fillIn(view) {
  await view.getByRole("button", { name: "Set all to upgrade" }).click();
  await view.getByRole("group", { name: "react" }).getByRole("radio", { name: "keep" }).check();
  await textBox(view, "Q1").fill(ANSWERS[2][1]);
}

for (const generation of GENERATIONS) {
  test(`${generation}: a grid is answered in the view, and the waiting client gets exactly that`, async (t) => {
    const { view, wait, asked, result, client } = await askInline(t, browser, FORM, { generation });
    const { tools } = await client.listTools();
    assert.deepEqual(
      tools.filter((tool) => tool._meta?.ui.visibility).map(({ name, _meta }) => [name, _meta.ui.visibility]),
      [
        ["submit_answers", ["app"]],
        ["form_state", ["app"]],
        ["file_part", ["app"]],
      ],
    );
    assert.equal((await client.readResource({ uri: tools[0]._meta.ui.resourceUri })).contents[0].mimeType, MIME_TYPE);
    assert.doesNotMatch(result.content[0].text, /eslint/);

    const waiting = wait();
    await fillIn(view);
    await view.getByRole("button", { name: "Send answers" }).dblclick();
    assert.deepEqual(pairsOf(await waiting), ANSWERS);
    await shows(view, "Your answers have arrived.");
    assert.equal(await view.getByRole("button").count(), 0);
    assert.equal(asked("oncalltool").filter(({ name }) => name === "submit_answers").length, 1);
  });
}

for (const [keeper, options] of [
  ["the server", {}],
  ["the host", { hostContext: { viewState: null }, capabilities: { viewState: { maxBytes: 10_000 } } }],
  [
    "the server, once it outgrows the host",
    { hostContext: { viewState: null }, capabilities: { viewState: { maxBytes: 50 } } },
  ],
]) {
  test(`a reload brings back the draft from ${keeper}, and after sending shows what was sent`, async (t) => {
    const { page, view, wait, reload, asked } = await askInline(t, browser, FORM, options);
    await fillIn(view);
    await page.evaluate(() => window.bridge.teardownResource({}));
    assert.equal(
      asked("oncalltool").some((call) => call.arguments.draft),
      keeper !== "the host",
    );
    await reload();
    await shows(view, "was restored");
    await press(view, "Send answers");
    assert.deepEqual(pairsOf(await wait()), ANSWERS);
    await reload();
    await shows(view, "Your answers have arrived.");
    await shows(view, ANSWERS[2][1]);
  });
}

test("a refusal reaches the client", async (t) => {
  const { view, wait } = await askInline(t, browser, FORM);
  await press(view, "Decline");
  await textBox(view, "Reason (optional)").fill("Not mine");
  await press(view, "Send refusal");
  await shows(view, "Your refusal has arrived.");
  const { status, answers } = await wait();
  assert.deepEqual([status, answers.comment, answers.answers], ["declined", "Not mine", []]);
});

test("after a cancelled wait the answers are kept, and the person can tell the agent", async (t) => {
  const { page, view, wait, asked } = await askInline(t, browser, FORM);
  await assert.rejects(wait({}, { signal: AbortSignal.timeout(100) }));
  await fillIn(view);
  await page.evaluate(() => window.bridge.sendToolCancelled({}));
  await press(view, "Send answers");
  await view.getByRole("button", { name: "Tell the agent" }).dblclick();
  await eventually(() => asked("onmessage").length);
  assert.deepEqual(asked("onmessage"), [
    { role: "user", content: [{ type: "text", text: "I have finished the form." }] },
  ]);
  assert.match(asked("onupdatemodelcontext")[0].content[0].text, /wait_for_answers/);
  assert.deepEqual(pairsOf(await wait()), ANSWERS);
});

test("only our server's word counts as sent; else come Copy and the local address", async (t) => {
  const { view, wait, handlers, callTool, asked, url } = await askInline(t, browser, FORM, {
    capabilities: { downloadFile: {} },
  });
  await shows(view, "eslint");
  handlers.oncalltool = () => ({ content: [] });
  await fillIn(view);
  await shows(view, "cannot save all of your draft");
  await press(view, "Send answers");
  const failure = view.getByText("Sending failed");
  await eventually(async () => (await failure.boundingBox()).y < 400, 10);
  assert.equal((await wait({ seconds: 0 })).status, "pending");
  const json = await textBox(view, "Answer JSON").inputValue();
  assert.deepEqual(pairsOf({ answers: JSON.parse(json) }), ANSWERS);
  await press(view, "Download");
  await view.locator(".finish").getByRole("link", { name: url }).click();
  await eventually(() => asked("onopenlink").length);
  assert.deepEqual([asked("onopenlink"), asked("ondownloadfile")[0].contents[0].resource.text], [[{ url }], json]);

  handlers.oncalltool = (call) => callTool(call).then(() => Promise.reject(Error("The reply is lost.")));
  await press(view, "Try again");
  assert.deepEqual(pairsOf(await wait()), ANSWERS);
  await shows(view, "confirmation was lost");
  handlers.oncalltool = callTool;
  await press(view, "Try again");
  await shows(view, "Your answers have arrived.");
  assert.equal(await view.getByText("cannot save").isVisible(), false);
});

test("a slow reply does not take the focus from the chat's own input", async (t) => {
  const { page, view, handlers, callTool } = await askInline(t, browser, formOf({}));
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("input"), { title: "Message" })));
  await textBox(view, "Q0").fill("Tea");
  let reply;
  const replied = new Promise((resolve) => (reply = resolve));
  handlers.oncalltool = (call) => replied.then(() => callTool(call));
  await press(view, "Send answers");
  await textBox(page, "Message").click();
  reply();
  await shows(view, "Your answers have arrived.");
  await page.keyboard.type("And also");
  assert.equal(await textBox(page, "Message").inputValue(), "And also");
});

test("after the server has restarted, the form is answered by copying", async (t) => {
  const restarted = await connectWithApps(t);
  const { view, handlers, reload } = await askInline(t, browser, FORM);
  handlers.oncalltool = restarted.callTool;
  await reload();
  await shows(view, "no longer connected");
  await fillIn(view);
  await press(view, "Prepare answers");
  const text = await textBox(view, "Answer JSON").inputValue();
  assert.deepEqual(pairsOf(await restarted.call("read_answers", { text, form: FORM })), ANSWERS);
  assert.equal(await view.getByRole("button", { name: /Download|Send/ }).count(), 0);
});

test("the view follows the host's theme, locale and size, and opens links through it", async (t) => {
  const hostContext = { theme: "dark", locale: "de-AT" };
  const { page, view, asked, handlers } = await askInline(t, browser, FORM, { hostContext, colorScheme: "light" });
  await textBox(view, "Q1").fill("bleibt");
  await shows(view, "Antworten senden");
  const html = view.locator("html");
  const background = () => html.evaluate((root) => getComputedStyle(root).backgroundColor);
  assert.equal(await background(), "rgb(19, 23, 24)");
  await html.evaluate(`${axe.source};0`);
  assert.deepEqual(await html.evaluate(async () => (await axe.run({ preload: false })).violations), []);

  const variables = { "--color-background-primary": "light-dark(rgb(250, 240, 230), black)" };
  const change = { theme: "light", locale: "fr", styles: { variables } };
  await page.evaluate((params) => window.bridge.sendHostContextChange(params), change);
  await shows(view, "Envoyer");
  assert.deepEqual([await background(), await textBox(view, "Q1").inputValue()], ["rgb(250, 240, 230)", "bleibt"]);
  await eventually(() => html.evaluate(() => Math.abs(document.body.offsetHeight - innerHeight) <= 1));

  await press(view, "Envoyer les réponses");
  await view.getByRole("link", { name: "eslint" }).click();
  handlers.onopenlink = () => ({ isError: true });
  await view.getByRole("link", { name: "the plan" }).click();
  await shows(view, "the plan https://example.com/plan");
  assert.deepEqual(asked("onopenlink"), [{ url: "https://example.com/plan" }]);
});

test("a form too large for the result still opens, and a failed or cancelled call says that there is none", async (t) => {
  const { view, result, reload, callTool } = await askInline(t, browser, longForm(100, 100));
  assert.equal(result.structuredContent.form, undefined);
  await shows(view, "Option 0");
  for (const other of [await callTool({ name: "ask_questions", arguments: { form: { title: "T" } } }), null]) {
    await reload({ result: other });
    await shows(view, "no form to show");
  }
});

test("only a host without the view gets a browser", { skip: process.platform !== "linux" }, async (t) => {
  const folder = scratch();
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\n: > ${folder}/$WHO\n`);
  chmodSync(join(folder, "xdg-open"), 0o755);
  const options = (WHO) => ({ args: [], env: { PATH: folder, WHO } });
  const question = { name: "ask_questions", arguments: { form: FORM } };
  await (await connectWithApps(t, GENERATIONS[0], options("inline"))).callTool(question);
  await (await connect(t, GENERATIONS[0], options("plain"))).callTool(question);
  await eventually(() => existsSync(join(folder, "plain")));
  assert.equal(existsSync(join(folder, "inline")), false);
});

test("an enlarged table opens where the person is looking, in a view that is many screens high", async (t) => {
  const { view, page } = await askInline(t, browser, formOf({ description: WIDE_TABLE }, ...Array(40).fill({})));
  await textBox(view, "Q40").waitFor();
  await eventually(async () => (await page.locator("iframe").boundingBox()).height > 4000);
  await view.getByRole("button", { name: /Enlarge$/ }).press("Enter");
  const { y, height } = await view.getByRole("dialog").boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${y} + ${height}`);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await press(view, "Close");
});

test("the server declares Apps, and an agent that is waiting is not told to fetch the answers again", async (t) => {
  const { client, view, wait, asked, url } = await askInline(t, browser, FORM);
  assert.deepEqual(client.getServerCapabilities().extensions["io.modelcontextprotocol/ui"], { mimeTypes: [MIME_TYPE] });
  await view.locator("header").getByRole("link", { name: url }).waitFor();
  assert.match((await wait({ seconds: 0.01 })).next, /still open/);
  const waiting = wait();
  await fillIn(view);
  await press(view, "Send answers");
  await waiting;
  await shows(view, "Your answers have arrived.");
  assert.deepEqual(asked("onupdatemodelcontext"), []);
});

test("if the host draws no view, the first wait has the model give the address, once", async (t) => {
  const { call, callTool } = await connectWithApps(t);
  const { handle, url } = (await callTool({ name: "ask_questions", arguments: { form: FORM } })).structuredContent;
  const wait = (seconds) => call("wait_for_answers", { handle, seconds });
  const [look, first, second] = [await wait(0), await wait(0.01), await wait(0.01)];
  assert.deepEqual(
    [look, first, second].map(({ next }) => /Give the person this url/.test(next)),
    [false, true, false],
  );
  assert.equal(first.url, url);
});

test("a view that gets no result says so, and one whose handle is unknown still gives the address", async (t) => {
  const { page, view, reload, result, url } = await askInline(t, browser, FORM);
  await reload({ result: { ...result, structuredContent: { handle: "unknown", url } } });
  await view.getByRole("link", { name: url }).waitFor();
  await page.clock.install();
  await reload({ isSilent: true });
  await shows(view, "Opening the form");
  await page.clock.runFor(20_000);
  await shows(view, "There is no form to show here.");
});
