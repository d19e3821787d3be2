// Asking through `aqf serve`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, utimesSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { aqf, fileOf, start } from "../support/aqf.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { rawRequest } from "../support/http.js";
import { connect, GENERATIONS } from "../support/mcp.js";
import { eventually } from "../support/scratch.js";
import { startServer } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

const FORM = { ...formOf({ id: "wish", label: "Secret wish" }), id: "own-id", lang: "en" };
const ANSWERS = { formId: "own-id", answers: [{ id: "wish", value: "Cake" }] };
const env = { AQF_CREATE_KEY: "a-long-enough-key" };

async function ask(t, server, args = []) {
  const run = start(["ask", fileOf(FORM), "--server", server.origin, ...args], { env });
  t.after(run.kill);
  const handle = await eventually(() => /aqf wait (\S+)\n/.exec(run.stderr)?.[1]);
  return { run, handle, url: await run.address() };
}

function post(url, answers, key = "") {
  const { origin, pathname } = new URL(url);
  const headers = { "content-type": "application/json", "idempotency-key": key };
  return rawRequest(origin, pathname, { method: "POST", headers, body: JSON.stringify(answers) });
}

async function askedLocally(t, answers) {
  const run = start(["ask", fileOf(FORM), "--no-open"]);
  t.after(run.kill);
  await post(await run.address(), answers);
  const { code, stdout } = await run.finished;
  return { code, stdout };
}

const heldBy = (server) => JSON.stringify(server.stored("asks"));

test("a phone answers across a killed server, and the answers arrive once, as from a local ask", async (t) => {
  const server = await startServer(t, { env });
  const { run, url } = await ask(t, server, ["--qr"]);
  assert.match(run.stderr, /[▀▄█]{5}/);
  const page = await newPage(t, browser, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await page.goto(url);
  assert.match(await page.locator(".trust").innerText(), /until the agent collects/);
  assert.equal(await page.getByRole("textbox").count(), 1, "asks for no name");
  await textBox(page, "Secret wish").fill("Cake");
  await assertAccessible(page);

  await server.run.kill();
  await press(page, "Send answers");
  await page.getByText("Sending failed").waitFor();
  await server.restart();
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole("button", { name: "Try again" }).press("Enter");
  const { code, stdout } = await run.finished;
  assert.deepEqual({ code, stdout }, await askedLocally(t, ANSWERS));
  assert.doesNotMatch(heldBy(server), /wish|Cake/);

  await page.getByRole("button", { name: "Try again" }).press("Enter");
  await page.getByRole("heading", { name: "Thank you" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "already been answered" }).waitFor();
});

test("of several people, the first one's answers count", async (t) => {
  const { run, url } = await ask(t, await startServer(t, { env }));
  const given = ["a", "b", "c", "d"].map((value) => ({ ...ANSWERS, answers: [{ id: "wish", value }] }));
  const statuses = (await Promise.all(given.map((answers) => post(url, answers)))).map(({ status }) => status);
  assert.deepEqual(statuses.toSorted(), [200, 409, 409, 409]);
  assert.equal(JSON.parse((await run.finished).stdout).answers[0].value, "abcd"[statuses.indexOf(200)]);
});

test("aqf wait goes on after a kill, with the same output and exit code", async (t) => {
  const server = await startServer(t, { env });
  const { run, url, handle } = await ask(t, server);
  await run.kill();
  assert.equal((await aqf(["wait", handle, "--timeout", "0.1"])).code, 4);
  const refusal = { formId: "own-id", status: "declined", comment: "No", answers: [] };
  await post(url, refusal);
  await server.run.kill();
  const waiting = start(["wait", handle]);
  t.after(waiting.kill);
  await eventually(() => waiting.stderr.includes("cannot be reached"));
  await server.restart();
  const { code, stdout } = await waiting.finished;
  assert.deepEqual({ code, stdout }, { ...(await askedLocally(t, refusal)), code: 3 });
  const again = await aqf(["wait", handle]);
  assert.deepEqual([again.code > 0, again.stdout], [true, ""]);
  assert.match(again.stderr, /delivered already/);
});

test("answers that cannot be printed stay on the server", async (t) => {
  const { run, url, handle } = await ask(t, await startServer(t, { env }));
  run.closeStdout();
  await post(url, ANSWERS);
  assert.notEqual((await run.finished).code, 0);
  assert.equal(JSON.parse((await aqf(["wait", handle])).stdout).answers[0].value, "Cake");
});

test("a time-out closes the form, and the person is told", async (t) => {
  const server = await startServer(t, { env });
  const { run, url } = await ask(t, server, ["--timeout", "0.2"]);
  assert.deepEqual([(await run.finished).code, (await post(url, ANSWERS)).status], [4, 410]);
  assert.doesNotMatch(heldBy(server), /wish/);
});

test("what nobody collects is deleted after seven days", async (t) => {
  const server = await startServer(t, { env });
  const [old, recent] = [await ask(t, server), await ask(t, server)];
  for (const [{ run, url }, days] of [
    [old, 7.1],
    [recent, 6.9],
  ]) {
    await run.kill();
    await post(url, ANSWERS);
    const then = new Date(Date.now() - days * 86_400_000);
    const own = readdirSync(join(server.data, "asks")).filter((name) => name.startsWith(url.split("/").at(-1)));
    for (const name of own) utimesSync(join(server.data, "asks", name), then, then);
  }
  await server.run.kill();
  await server.restart();
  await eventually(() => readdirSync(join(server.data, "asks")).length === 2);
  assert.match((await aqf(["wait", old.handle])).stderr, /seven days/);
  assert.equal((await aqf(["wait", recent.handle])).code, 0);
});

test("the person's link does not collect the answers", async (t) => {
  const server = await startServer(t, { env });
  const { run, url } = await ask(t, server);
  await run.kill();
  await post(url, ANSWERS);
  const collected = await server.call("GET", "/ask", undefined, { authorization: `Bearer ${url.split("/").at(-1)}` });
  const reopened = await server.call("GET", new URL(url).pathname);
  assert.deepEqual([collected.status, reopened.status], [404, 409]);
});

test("a wrong key, an older server and plain http each get their own message", async (t) => {
  const { origin } = await startServer(t, { env });
  // As the first release answers a path that it does not know.
  const older = createServer((_, reply) => reply.writeHead(404).end('{"error":"not_found","problems":[]}'));
  await once(older.listen(0, "127.0.0.1"), "listening");
  t.after(() => older.close());
  for (const [more, message] of [
    [{ AQF_SERVER: origin }, /needs its key/],
    [{ AQF_SERVER: origin, AQF_CREATE_KEY: "not-the-right-key" }, /is not the key/],
    [{ AQF_SERVER: `http://127.0.0.1:${older.address().port}` }, /older aqf/],
    [{ AQF_SERVER: "http://forms.invalid" }, /plain http would show/],
  ]) {
    const { code, stdout, stderr } = await aqf(["ask", fileOf(FORM)], { env: more });
    assert.deepEqual([code > 0, stdout], [true, ""]);
    assert.match(stderr, message);
  }
});

for (const generation of GENERATIONS) {
  test(`MCP ${generation}: answers come through the server, also to a new process`, async (t) => {
    const server = await startServer(t, { env });
    const options = { args: ["--server", server.origin], env };
    const first = await connect(t, generation, options);
    const { handle, url } = await first.call("ask_questions", { form: FORM });
    assert.equal((await first.call("wait_for_answers", { handle, seconds: 0 })).status, "pending");
    await first.client.close();
    const { call } = await connect(t, generation, options);
    const waiting = call("wait_for_answers", { handle });
    await post(url, ANSWERS);
    const result = await waiting;
    assert.deepEqual(result.answers, JSON.parse((await askedLocally(t, ANSWERS)).stdout));
    assert.deepEqual(await call("wait_for_answers", { handle }), result, "a wait can be repeated");
    assert.doesNotMatch(heldBy(server), /wish/);
  });
}
