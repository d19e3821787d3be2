import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { aqf, fileOf, start } from "../support/aqf.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { formOf, readJson } from "../support/forms.js";
import { rawRequest } from "../support/http.js";
import { connect, GENERATIONS } from "../support/mcp.js";
import { eventually, freePort, scratch } from "../support/scratch.js";

const browser = await launch();
after(() => browser.close());

const FORM = { ...formOf({ required: true }), title: "</script><img src=x> <!--" };

async function ask(t) {
  const run = start(["ask", fileOf(FORM), "--no-open"]);
  t.after(run.kill);
  return { run, url: new URL(await run.address()) };
}

async function openAsk(t) {
  const [{ run, url }, page] = await Promise.all([ask(t), newPage(t, browser)]);
  await page.goto(url.href);
  return { run, page };
}

test("the person answers in the browser, and the command prints the answers and ends", async (t) => {
  const { run, page } = await openAsk(t);
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), FORM.title);
  await textBox(page, "Q0 required").fill("Grüße");
  await page.reload();
  await assertAccessible(page);
  await press(page, "Send answers");
  await page.getByRole("heading", { name: "Thank you" }).waitFor();
  await assertAccessible(page);
  const { code, stdout } = await run.finished;
  assert.deepEqual([code, JSON.parse(stdout).answers], [0, [{ id: "q0", label: "Q0", value: "Grüße" }]]);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("a refusal exits 3 with its reason, and a time-out 4", async (t) => {
  const { run, page } = await openAsk(t);
  await press(page, "Decline");
  await textBox(page, "Reason (optional)").fill("Ask the team");
  await press(page, "Send refusal");
  const { code, stdout } = await run.finished;
  assert.deepEqual([code, JSON.parse(stdout).comment], [3, "Ask the team"]);
  const late = await aqf(["ask", fileOf(FORM), "--no-open", "--timeout", "0.1"]);
  assert.deepEqual([late.code, late.stdout], [4, ""]);
});

test("when the command is gone, the page falls back to Copy", async (t) => {
  const { run, page } = await openAsk(t);
  await run.kill();
  await textBox(page, "Q0 required").fill("kept");
  await press(page, "Send answers");
  await page.getByRole("button", { name: "Copy answers" }).waitFor();
  assert.equal(JSON.parse(await textBox(page, "Answer JSON").inputValue()).answers[0].value, "kept");
  await assertAccessible(page);
});

test("when nobody reads the command's output, neither it nor the page claims success", async (t) => {
  const run = start(["ask", fileOf(FORM), "--no-open"]);
  t.after(run.kill);
  run.closeStdout();
  const page = await newPage(t, browser);
  await page.goto(await run.address());
  await textBox(page, "Q0 required").fill("kept");
  await press(page, "Send answers");
  await page.getByText("no longer waiting").waitFor();
  assert.deepEqual(await page.locator(".finish").getByRole("button").allTextContents(), ["Copy answers", "Download"]);
  const { code, stderr } = await run.finished;
  assert.deepEqual([code, /could not be printed/.test(stderr)], [1, true]);
});

test("the draft outlasts its tab", async (t) => {
  const { page } = await openAsk(t);
  await textBox(page, "Q0 required").fill("kept");
  const again = await page.context().newPage();
  await page.close();
  await again.goto(page.url());
  assert.equal(await textBox(again, "Q0 required").inputValue(), "kept");
});

test("a form that is asked again offers the earlier draft without its Yes, and leaves nothing behind", async (t) => {
  // The title chooses the port, which no other test may be holding.
  const { questions } = formOf({}, { type: "yesno", required: true });
  const withoutId = fileOf({ title: `Asked again by ${process.pid}`, questions });
  const page = await newPage(t, browser);
  async function askAgain() {
    const run = start(["ask", withoutId, "--no-open"]);
    t.after(run.kill);
    await page.goto(await run.address());
    return run;
  }
  const first = await askAgain();
  await textBox(page, "Q0").fill("kept");
  await page.getByRole("radio", { name: "Yes" }).check();
  await first.kill();

  const second = await askAgain();
  assert.equal(await textBox(page, "Q0").inputValue(), "");
  await press(page, "Bring back what still fits");
  assert.equal(await page.getByRole("radio", { checked: true }).count(), 0);
  await page.getByRole("radio", { name: "No" }).check();
  await press(page, "Send answers");
  await page.getByRole("heading", { name: "Thank you" }).waitFor();
  const { answers } = JSON.parse((await second.finished).stdout);
  assert.deepEqual(
    answers.map(({ value }) => value),
    ["kept", false],
  );
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("one form can be asked twice at once", async (t) => {
  const [first, second] = await Promise.all([ask(t), ask(t)]);
  assert.notEqual(first.url.port, second.url.port);
});

test("a draft that an earlier release saved under the page's address still opens", async (t) => {
  const run = start(["ask", resolve("tests/fixtures/v1/form.json"), "--no-open"]);
  t.after(run.kill);
  const page = await newPage(t, browser);
  const [draft] = Object.values(readJson("tests/fixtures/v1/draft.json"));
  await page.addInitScript((text) => localStorage.setItem(`aqf-draft:${location.pathname}`, text), draft);
  await page.goto(await run.address());
  assert.equal(await textBox(page, "Name required").inputValue(), "Atlas");
});

test("only valid answers, to the right address, from the page itself, end the wait", async (t) => {
  const { run, url } = await ask(t);
  assert.match(url.href, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}$/);
  const post = async ({ path = url.pathname, value = "wrong", ...headers }) => {
    const body = JSON.stringify({ formId: "f", answers: [{ id: "q0", value }] });
    const sent = { method: "POST", headers: { "content-type": "application/json", ...headers }, body };
    return (await rawRequest(url.origin, path, sent)).status;
  };
  for (const [request, status] of [
    [{ path: `/${"0".repeat(32)}` }, 404],
    [{ host: "rebound.example" }, 403],
    [{ origin: "https://other.example" }, 403],
    [{ origin: "http://127.0.0.1:1" }, 403],
    [{ "content-type": "text/plain" }, 415],
    [{ "content-length": 3 << 20 }, 413],
    [{ value: "" }, 422],
    [{ value: "right", origin: url.origin }, 200],
  ]) {
    assert.equal(await post(request), status, JSON.stringify(request));
  }
  assert.equal(JSON.parse((await run.finished).stdout).answers[0].value, "right");
});

test("the browser is opened at the printed address, and stays off stdout", {
  skip: process.platform !== "linux",
}, async (t) => {
  const cwd = scratch();
  const script = '#!/bin/sh\necho noise\necho "$@" > opened\n';
  writeFileSync(join(cwd, "xdg-open"), script, { mode: 0o700 });
  const run = start(["ask", fileOf(FORM)], { cwd, env: { PATH: cwd } });
  t.after(run.kill);
  const opened = await eventually(() => existsSync(join(cwd, "opened")) && readFileSync(join(cwd, "opened"), "utf8"));
  assert.deepEqual([opened.trim(), run.stdout], [await run.address(), ""]);
});

test("--port fixes the port, and says so when it is taken", async (t) => {
  const args = ["ask", fileOf(FORM), "--no-open", "--port", `${await freePort()}`];
  const run = start(args);
  t.after(run.kill);
  assert.equal(new URL(await run.address()).port, args.at(-1));
  const { code, stderr } = await aqf(args);
  assert.deepEqual([code, stderr], [1, `Port ${args.at(-1)} is in use. Give --port another.\n`]);
});

test("an address opens with punctuation stuck to it, and never leads to another host", async (t) => {
  const { url } = await ask(t);
  const open = (path) => rawRequest(url.origin, path, { headers: { accept: "text/html" } });
  for (const end of [".", ")", ")."]) assert.equal((await open(url.pathname + end)).headers.location, url.pathname);
  for (const path of ["//other.example/.", "/\\other.example/."]) assert.equal((await open(path)).status, 404);
});

test("after a lost reply and a change of mind, the page shows the answers that arrived", async (t) => {
  const { call } = await connect(t, GENERATIONS[0]);
  const [{ url }, page] = await Promise.all([call("ask_questions", { form: FORM }), newPage(t, browser)]);
  await page.goto(url);
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  for (const [value, sentence] of [
    ["Yes", "its confirmation was lost"],
    ["No", "Your earlier answers arrived"],
  ]) {
    await textBox(page, "Q0 required").fill(value);
    await page.getByRole("button", { name: "Send answers" }).press("Enter");
    await page.getByText(sentence).waitFor();
  }
  assert.match(await page.locator(".alert", { hasText: "What arrived" }).innerText(), /Q0\s+Yes/);
});
