// `aqf ask --server`, `aqf wait` and `aqf mcp --server`, through either relay.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { AQF, aqf, fileOf, start } from "../support/aqf.js";
import { formOf } from "../support/forms.js";
import { rawRequest } from "../support/http.js";
import { connect, GENERATIONS } from "../support/mcp.js";
import { startProxy, withJson } from "../support/proxy.js";
import { answersOf, ask, env, FORM, onBothRelays, personAt, startRelay } from "../support/relay.js";
import { eventually } from "../support/scratch.js";
import { startServer } from "../support/server.js";

const CAKE = answersOf("Cake");
const REFUSAL = { formId: "own-id", status: "declined", comment: "No", answers: [] };

const resultOf = async (finished) => {
  const { code, stdout } = await finished;
  return { code, stdout };
};

async function askedLocally(t, answers) {
  const run = start(["ask", fileOf(FORM), "--no-open"]);
  t.after(run.kill);
  const headers = { "content-type": "application/json" };
  await fetch(await run.address(), { method: "POST", headers, body: JSON.stringify(answers) });
  return resultOf(run.finished);
}

onBothRelays("output and exit code are those of a local ask, and the link fits a small QR code", async (t, relay) => {
  for (const answers of [CAKE, REFUSAL]) {
    const { run, url } = await ask(t, relay, { args: ["--qr"] });
    assert.match(url.slice(relay.origin.length), /^\/a#[a-z2-7]{26}$/);
    assert.match(run.stderr, /Warning: .*a phone that scans it[\s\S]*[▀▄█]{5}/);
    await (await personAt(url)).send(answers);
    assert.deepEqual(await resultOf(run.finished), await askedLocally(t, answers));
  }
});

onBothRelays("of several people on one link, exactly one wins", async (t, relay) => {
  const { run, url } = await ask(t, relay);
  const person = await personAt(url);
  const values = [..."abcdefghijkl"];
  const sealed = await Promise.all(values.map((value) => person.seal(answersOf(value))));
  for (const { id, parts } of sealed) await person.call("PUT", `/responses/${id}/0`, parts[0]);
  const replies = await Promise.all(sealed.map(({ id }) => person.call("POST", `/responses/${id}`, { parts: 1 })));
  const winner = replies.findIndex(({ status }) => status === 200);
  assert.deepEqual(
    replies.map(({ json }) => json.error),
    values.map((_, index) => (index === winner ? undefined : "answered")),
  );
  assert.deepEqual(JSON.parse((await run.finished).stdout), answersOf(values[winner]));
  assert.equal((await person.state()).receipt, sealed[winner].receipt);
});

onBothRelays("answers that were not printed, or not read, are still there for the handle", async (t, relay) => {
  const { run, url, handle } = await ask(t, relay);
  const person = await personAt(url);
  assert.equal((await aqf(["wait", handle, "--timeout", "0.1"])).code, 4);
  run.closeStdout();
  await person.send(CAKE);
  assert.equal((await run.finished).code, 1);
  assert.equal((await person.state()).status, "answered");
  for (const _ of ["first", "again"]) {
    assert.deepEqual(JSON.parse((await aqf(["wait", handle])).stdout), CAKE);
    assert.equal((await person.state()).status, "received");
  }
});

onBothRelays("a time-out closes the form, unless answers have come a moment before", async (t, relay) => {
  const proxy = await startProxy(t, relay);
  for (const isInTime of [false, true]) {
    let person;
    proxy.intercept = async ({ path }, forward) => {
      if (path.endsWith("/withdrawal")) {
        await eventually(() => person);
        if (isInTime) await person.send(CAKE);
      }
      return forward();
    };
    const { run, url, handle } = await ask(t, proxy, { args: ["--timeout", "0"] });
    person = await personAt(url);
    assert.equal((await run.finished).code, isInTime ? 0 : 4);
    assert.equal((await person.send(CAKE)).json.error, isInTime ? "answered" : "undelivered");
    if (!isInTime) assert.match((await aqf(["wait", handle])).stderr, /closed unanswered/);
  }
});

onBothRelays("a wrong key, a missing one and a relay without one each get their own message", async (_, relay) => {
  const complaint = async (more) => (await aqf(["ask", fileOf(FORM), "--server", relay.origin], { env: more })).stderr;
  assert.match(await complaint({}), /needs its key/);
  assert.match(await complaint({ AQF_CREATE_KEY: "not-the-right-key" }), /is not the key/);
  await relay.restart({ key: "" });
  assert.match(await complaint(env), /takes no forms until/);
  assert.match(await complaint({}), /takes no forms until/);
});

onBothRelays("a client and a relay whose versions do not fit say so", async (t, relay) => {
  const proxy = await startProxy(t, relay);
  const without = (name) => (about) => {
    const { types, keys } = about.vocabulary;
    return {
      ...about,
      vocabulary: { types: types.filter((one) => one !== name), keys: keys.filter((one) => one !== name) },
    };
  };
  const form = formOf({
    type: "repeat",
    questions: [{ id: "own", type: "tel", label: "T" }],
    prefill: [{ own: "1234" }],
  });
  for (const [change, message] of [
    [(about) => ({ ...about, protocols: [2] }), /protocol does not fit.*Update aqf here/],
    [(about) => ({ ...about, protocols: [0] }), /protocol does not fit.*Update the relay/],
    [without("tel"), /cannot show a form with "tel"/],
    [without("prefill"), /cannot show a form with "prefill"/],
  ]) {
    proxy.intercept = async (_, forward) => withJson(await forward(), change);
    assert.match((await aqf(["ask", fileOf(form), "--server", proxy.origin], { env })).stderr, message);
  }
  // As the released server answers a path that it does not know.
  proxy.intercept = () => ({ status: 404, body: '{"error":"not_found","problems":[]}' });
  assert.match((await aqf(["ask", fileOf(form), "--server", proxy.origin], { env })).stderr, /older aqf/);
  assert.deepEqual(new Set(proxy.seen.map(({ path }) => path)), new Set(["/relay"]), "nothing was created");

  const errorOf = async (method, path) => JSON.parse((await rawRequest(relay.origin, path, { method })).body);
  assert.match((await errorOf("PUT", "/ask")).message, /Update aqf/);
  assert.match((await errorOf("POST", `/a/${"0".repeat(20)}`)).message, /Reload this page/);
  assert.equal((await errorOf("GET", "/relay/2/asks/x")).error, "wrong_version");
});

test("the link leads to the server's public address, which must be https", async (t) => {
  const serverAt = (address) => startServer(t, { env, args: ["--public-url", address] });
  assert.match((await ask(t, await serverAt("https://forms.example"))).url, /^https:\/\/forms\.example\/a#/);
  for (const origin of [(await serverAt("http://forms.example")).origin, "http://forms.invalid"]) {
    assert.match((await aqf(["ask", fileOf(FORM), "--server", origin], { env })).stderr, /only over https/);
  }
});

test("the client backs off, honours Retry-After, and pauses when a proxy ends each wait at once", async (t) => {
  const relay = await startRelay(t, "aqf serve");
  const proxy = await startProxy(t, relay);
  const { run, url, handle } = await ask(t, proxy);
  await run.kill();
  const busy = (retryAfter) => ({ status: 429, headers: retryAfter && { "retry-after": retryAfter }, body: "Busy" });
  /** The least pause that each reply must cause. A slow machine only makes pauses longer. */
  const script = [
    [() => busy("2"), 2000],
    [() => busy(), 350],
    [() => busy(), 700],
    [() => busy(new Date(Date.now() + 4000).toUTCString()), 2500],
  ];
  proxy.seen.length = 0;
  proxy.intercept = (request, forward) => {
    const reply = script[proxy.seen.length - 1]?.[0]();
    return reply ?? rawRequest(relay.origin, request.path.replace(/&wait=.*/, ""), request).catch(forward);
  };
  const waiting = start(["wait", handle]);
  t.after(waiting.kill);
  await eventually(() => proxy.seen.length >= script.length + 3);
  const pauses = proxy.seen.slice(1).map(({ at }, index) => at - proxy.seen[index].at);
  for (const [index, least] of [...script.map(([, pause]) => pause), 0, 700].entries()) {
    assert.ok(pauses[index] >= least, `${pauses}`);
  }
  await (await personAt(url.replace(proxy.origin, relay.origin))).send(CAKE);
  assert.equal((await waiting.finished).code, 0);
});

for (const generation of GENERATIONS) {
  onBothRelays(`MCP ${generation} gets the answers, also in a new process`, async (t, relay) => {
    const options = { args: ["--server", relay.origin], env };
    const first = await connect(t, generation, options);
    const { handle, url } = await first.call("ask_questions", { form: FORM });
    await first.client.close();
    const { call } = await connect(t, generation, options);
    const pending = await call("wait_for_answers", { handle, seconds: 0 });
    assert.deepEqual([pending.status, pending.url], ["pending", url]);
    const waiting = call("wait_for_answers", { handle });
    const person = await personAt(url);
    await person.send(CAKE);
    const result = await waiting;
    assert.deepEqual(result.answers, CAKE);
    await eventually(async () => (await person.state()).status === "received");
    await relay.kill();
    assert.deepEqual(await call("wait_for_answers", { handle }), result, "a wait can be repeated");
  });
}

onBothRelays("answers that come after the MCP host has quit are not marked as received", async (t, relay) => {
  const proxy = await startProxy(t, relay);
  const { run, url, handle } = await ask(t, proxy);
  await run.kill();
  const person = await personAt(url);
  proxy.seen.length = 0;
  const server = spawn(AQF, ["mcp", "--server", proxy.origin], { stdio: ["pipe", "ignore", "ignore"] });
  t.after(() => server.kill("SIGKILL"));
  const ended = once(server, "exit");
  const clientInfo = { name: "test", version: "1" };
  for (const message of [
    { id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "wait_for_answers", arguments: { handle } } },
    // This one keeps the process alive while the first collects.
    {
      id: 3,
      method: "tools/call",
      params: { name: "wait_for_answers", arguments: { handle: (await ask(t, proxy)).handle } },
    },
  ]) {
    server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }
  await eventually(() => proxy.seen.some(({ path }) => path.includes(`${person.cipher.id}?after=1`)));
  server.stdin.end();
  await person.send(CAKE);
  await ended;
  assert.equal((await person.state()).status, "answered");
  assert.deepEqual(JSON.parse((await aqf(["wait", handle])).stdout), CAKE);
});
