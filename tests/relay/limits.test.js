// Sizes, rates and expiry on both hosts. The limits that take a thousand asks are in the protocol crate's own tests.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { aqf, fileOf } from "../support/aqf.js";
import { rawRequest } from "../support/http.js";
import { answersOf, ask, env, FORM, onBothRelays, personAt, startRelay } from "../support/relay.js";
import { eventually } from "../support/scratch.js";

const CAKE = answersOf("Cake");
const DAY = 86_400;

onBothRelays("20 MB arrive across a restart, and more than an ask holds is refused", async (t, relay) => {
  const { run, url } = await ask(t, relay);
  const person = await personAt(url);
  const tooMuch = await person.seal(CAKE, { filler: "x".repeat(25 * 2 ** 20) });
  assert.equal((await person.upload(tooMuch)).json.error, "too_large");
  const oversized = { method: "PUT", headers: { "content-length": 3 * 2 ** 20 } };
  const path = `/relay/1/asks/${person.cipher.id}/responses/${tooMuch.id}/0`;
  assert.equal((await rawRequest(relay.origin, path, oversized)).status, 413);

  const { id, parts } = await person.seal(CAKE, { filler: "x".repeat(20_000_000) });
  const commit = () => person.call("POST", `/responses/${id}`, { parts: parts.length });
  for (const [index, part] of parts.entries()) {
    if (index === 10) {
      assert.equal((await commit()).json.error, "missing_parts");
      await relay.restart();
    }
    assert.equal((await person.call("PUT", `/responses/${id}/${index}`, part)).status, 200);
  }
  await commit();
  assert.deepEqual(JSON.parse((await run.finished).stdout), CAKE);
});

onBothRelays(
  "past the rate, writes are refused with Retry-After, and waiting goes on",
  async (t, relay) => {
    const person = await personAt((await ask(t, relay)).url);
    const { status, headers } = await person.send(CAKE);
    assert.deepEqual([status, headers.get("retry-after"), (await person.state()).status], [429, "60", "open"]);
    const { code, stderr } = await aqf(["ask", fileOf(FORM), "--server", relay.origin], { env });
    assert.equal(code, 1);
    assert.match(stderr, /too many requests from this address\. It asks for a pause of 60 seconds/);
  },
  { rate: 2 },
);

onBothRelays("the page has strict headers, and is compressed where the browser allows", async (_, relay) => {
  const get = (encoding) => rawRequest(relay.origin, "/a", { headers: { "accept-encoding": encoding } });
  const [plain, packed] = [await get("identity"), await get("br, gzip")];
  assert.match(
    plain.headers["content-security-policy"],
    /^default-src 'none'; .*script-src 'sha256-.*connect-src 'self'$/,
  );
  assert.deepEqual([plain.headers["referrer-policy"], plain.headers["content-encoding"]], ["no-referrer", undefined]);
  assert.ok(packed.body.length < plain.body.length / 2);
  assert.equal(await (await fetch(`${relay.origin}/a`)).text(), `${plain.body}`);
});

async function answeredAndUncollected(t, relay) {
  const { run, url, handle } = await ask(t, relay);
  await run.kill();
  const person = await personAt(url);
  await person.send(CAKE);
  return { handle, id: person.cipher.id };
}

test("aqf serve deletes what nobody has collected after seven days", async (t) => {
  const relay = await startRelay(t, "aqf serve");
  const [old, recent] = [await answeredAndUncollected(t, relay), await answeredAndUncollected(t, relay)];
  for (const [{ id }, days] of [
    [old, 7.1],
    [recent, 6.9],
  ]) {
    const path = relay.files().find((one) => one.endsWith(`${id}/ask.json`));
    const record = JSON.parse(readFileSync(path));
    writeFileSync(path, JSON.stringify({ ...record, changedAt: record.changedAt - Math.round(days * DAY) }));
  }
  await relay.restart();
  await eventually(() => !relay.files().some((path) => path.includes(old.id)));
  assert.match((await aqf(["wait", old.handle])).stderr, /seven days/);
  assert.equal((await aqf(["wait", recent.handle])).code, 0);
});

test("the Worker's alarm deletes an expired ask by itself", async (t) => {
  const clockBackBy = (seconds) => `{ const now = Date.now; Date.now = () => now() - ${seconds * 1000}; }\n`;
  const relay = await startRelay(t, "the Worker", { prelude: clockBackBy(7 * DAY - 3) });
  const { id } = await answeredAndUncollected(t, relay);
  await relay.restart({ prelude: "" });
  const recent = await answeredAndUncollected(t, relay);
  // With the clock set back again, a call finds the ask unless it was really deleted.
  await eventually(async () => {
    await relay.restart({ prelude: "" });
    await new Promise((resolve) => setTimeout(resolve, 1500));
    await relay.restart({ prelude: clockBackBy(DAY) });
    return (await rawRequest(relay.origin, `/relay/1/asks/${id}`)).status === 404;
  }, 30);
  assert.equal((await aqf(["wait", recent.handle])).code, 0);
});

test("the Worker spreads asks over as many objects as its setting says", async (t) => {
  const databases = (relay) => relay.files().filter((path) => /\/[\da-f]{64}\.sqlite$/.test(path)).length;
  for (const objects of [undefined, 1000]) {
    const relay = await startRelay(t, "the Worker", { objects });
    const asks = [];
    for (let count = 0; count < 4; count++) asks.push(await answeredAndUncollected(t, relay));
    for (const { handle } of asks) assert.equal((await aqf(["wait", handle])).code, 0);
    assert.equal(databases(relay) > 1, !!objects);
  }
});

test("after a trap in Wasm, the Worker goes on in a new instance", async (t) => {
  // The clock is read deep inside Rust, which is then left without unwinding, as by a panic.
  const prelude = `{ const now = Date.now; let calls = 0;
    Date.now = () => { if (++calls === 3) throw new WebAssembly.RuntimeError("a test's trap"); return now(); }; }\n`;
  const relay = await startRelay(t, "the Worker", { prelude });
  const { handle } = await answeredAndUncollected(t, relay);
  assert.deepEqual(JSON.parse((await aqf(["wait", handle])).stdout), CAKE);
});
