// What the encryption and the bearer keep from the relay, and from whoever has the link.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newSecret } from "../../runtime/pages/shared/secret.js";
import { aqf } from "../support/aqf.js";
import { startProxy } from "../support/proxy.js";
import { answersOf, ask, FORM, onBothRelays, personAt, startRelay } from "../support/relay.js";
import { eventually } from "../support/scratch.js";

const CAKE = answersOf("Cake");
/** Makes a response of three parts. */
const FILLER = { filler: "x".repeat(2_200_000) };

const flipped = (bytes, at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));

onBothRelays("changed, swapped, replayed or truncated answers are refused, and the ask reopens", async (t, relay) => {
  const [{ run, url }, other] = [await ask(t, relay), await ask(t, relay)];
  const [person, stranger] = [await personAt(url), await personAt(other.url)];
  const [small, large] = [await person.seal(CAKE), await person.seal(CAKE, FILLER)];
  const changed = async (change, more) => {
    const sealed = await person.seal(CAKE, more);
    return { ...sealed, parts: change(sealed.parts) };
  };
  const forgedId = newSecret();
  const withoutPsk = { ...person.form, psk: "00".repeat(32) };
  const bad = {
    "a changed key": await changed(([part]) => [flipped(part, 10)]),
    "a changed text": await changed(([part]) => [flipped(part, 100)]),
    "a cut part": await changed(([part]) => [part.subarray(0, -1)]),
    "a missing last part": await changed((parts) => parts.slice(0, 2), FILLER),
    "swapped parts": await changed(([a, b, c]) => [a, c, b], FILLER),
    "another response's part": await changed(([a, , c]) => [a, large.parts[1], c], FILLER),
    "a replay under a new id": { ...small, id: newSecret() },
    "another ask's answers": await stranger.seal(CAKE),
    "a forgery by someone who knows the public key": {
      id: forgedId,
      parts: await person.cipher.seal(withoutPsk, forgedId, { receipt: newSecret(), answers: CAKE }),
    },
    "plain text": { id: newSecret(), parts: [Buffer.from(JSON.stringify({ receipt: newSecret(), answers: CAKE }))] },
    "answers that do not fit": await person.seal({ ...CAKE, answers: [{ id: "unknown", value: "x" }] }),
    "a receipt that the relay would refuse": await person.seal(CAKE, { receipt: "?" }),
  };
  for (const [name, response] of Object.entries(bad)) {
    assert.equal((await person.upload(response)).status, 200, name);
    await eventually(async () => run.stdout || (await person.state()).rejected.includes(response.id));
    assert.equal(run.stdout, "", name);
    assert.equal((await person.upload(response)).json.error, "rejected", name);
  }
  await person.upload(large);
  assert.deepEqual(JSON.parse((await run.finished).stdout), CAKE);
  assert.equal(run.stderr.match(/The form is open again/g).length, Object.keys(bad).length);
});

test("a changed, swapped, truncated or plain form is refused by the page and by the agent", async (t) => {
  const proxy = await startProxy(t, await startRelay(t, "aqf serve"));
  // With its keys, this definition is just over one part.
  const room = 2 ** 20 - JSON.stringify({ ...FORM, description: "" }).length - 50;
  const [{ run, url, handle }, other] = [
    await ask(t, proxy, { form: { ...FORM, description: "d".repeat(room) } }),
    await ask(t, proxy),
  ];
  await run.kill();
  const person = await personAt(url);
  const [first, second] = person.formParts;
  const plain = Buffer.from(JSON.stringify(person.form));
  const foreign = (await personAt(other.url)).formParts;
  await person.send(CAKE);
  for (const parts of [[flipped(first, 50), second], [second, first], [first], foreign, [plain]]) {
    await assert.rejects(person.cipher.openForm(parts));
    proxy.intercept = async ({ path }, forward) => {
      const [reply, index] = [await forward(), /\/form\/(\d)/.exec(path)?.[1]];
      const body = `${reply.body}`.replace('"formParts":2', `"formParts":${parts.length}`);
      return path.includes("/responses/") ? reply : { ...reply, body: index ? parts[index] : body };
    };
    const { stdout, stderr } = await aqf(["wait", handle]);
    assert.deepEqual([stdout, /was changed or damaged/.test(stderr)], ["", true]);
  }
});

onBothRelays("the link cannot collect, confirm, reject, withdraw or rewrite", async (t, relay) => {
  const { run, url } = await ask(t, relay);
  await run.kill();
  const person = await personAt(url);
  const sealed = await person.seal(CAKE);
  const bearers = ["", url.split("#")[1], person.cipher.id, person.form.psk];
  const refuse = async (...call) => {
    for (const bearer of bearers) {
      const { json } = await person.call(call[0], call[1], call[2], { authorization: `Bearer ${bearer}` });
      assert.equal(json.error, "wrong_bearer", `${call}`);
    }
  };
  await refuse("PUT", "/form/0", new Uint8Array(9));
  await refuse("POST", "/withdrawal", {});
  await person.upload(sealed);
  await refuse("GET", `/responses/${sealed.id}/0`);
  await refuse("POST", `/responses/${sealed.id}/receipt`, { receipt: sealed.receipt });
  await refuse("POST", `/responses/${sealed.id}/rejection`, {});
  assert.equal((await person.call("PUT", `/responses/${sealed.id}/0`, new Uint8Array(9))).json.error, "answered");
  assert.equal((await person.call("GET", "/form/0")).json.error, "answered");
});

test("the size of the answers does not tell a Yes from a No", async (t) => {
  const person = await personAt((await ask(t, await startRelay(t, "aqf serve"))).url);
  const [yes, no] = [await person.seal(answersOf(true)), await person.seal(answersOf(false))];
  assert.equal(yes.parts[0].length, no.parts[0].length);
});
