// A person on a phone, through either relay.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { aqf, start } from "../support/aqf.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { startProxy, withJson } from "../support/proxy.js";
import { answersOf, ask, FORM, onBothRelays, personAt, startRelay } from "../support/relay.js";
import { eventually } from "../support/scratch.js";

const browser = await launch();
after(() => browser.close());

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const STORED = "Sent. The agent has not confirmed receipt yet.";
const RECEIVED = "The agent has received it.";

const wish = (page) => textBox(page, "Secret wish");
const says = (page, text) => page.locator("#app").getByText(text).waitFor();
const jsonOnPage = async (page) => JSON.parse(await page.locator("#json").inputValue());
const keptByBrowser = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
/** By keyboard, since a quick second tap would be taken for a double tap. */
const pressKey = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const isCommit = ({ method, path }) => method === "POST" && /\/responses\/\w+$/.test(path);

async function phoneAt(t, url, value) {
  const page = await newPage(t, browser, PHONE);
  await page.goto(url);
  if (value) await wish(page).fill(value);
  return page;
}

/** Sends through a proxy that loses the relay's reply. */
async function sendUnconfirmed(page, proxy) {
  const passOn = proxy.intercept;
  proxy.intercept = (request, forward) => forward().then((reply) => (isCommit(request) ? undefined : reply));
  await pressKey(page, "Send answers");
  await says(page, "or its confirmation was lost");
  proxy.intercept = passOn;
}

onBothRelays("no request and no stored byte holds a question, an answer or a secret", async (t, relay) => {
  const proxy = await startProxy(t, relay);
  const { run, url, handle } = await ask(t, proxy);
  await run.kill();
  const page = await phoneAt(t, url, "Lemon cake");
  assert.match(await page.locator(".trust").innerText(), /encrypted/);
  await assertAccessible(page);
  await press(page, "Send answers");
  await says(page, STORED);
  await assertAccessible(page);
  const whileWaiting = relay.storedBytes();
  assert.deepEqual(JSON.parse((await aqf(["wait", handle])).stdout), answersOf("Lemon cake"));
  await says(page, RECEIVED);
  assert.doesNotMatch(await keptByBrowser(page), /Lemon|wish/);
  await page.reload();
  await says(page, RECEIVED);

  const sealed = proxy.seen.find(({ method, path }) => method === "PUT" && path.includes("/responses/")).body;
  assert.ok(whileWaiting.includes(sealed.subarray(100, 132)), "the search looks where the answers are");
  const traffic = proxy.seen.flatMap(({ path, headers, body, reply }) => [
    path,
    JSON.stringify(headers),
    body,
    reply?.body ?? "",
  ]);
  const everything = Buffer.concat([whileWaiting, relay.storedBytes(), ...traffic.map((part) => Buffer.from(part))]);
  for (const text of [
    "Secret wish",
    "Birthday",
    "own-id",
    "Lemon cake",
    url.split("#")[1],
    /_(\w+)@/.exec(handle)[1],
  ]) {
    for (const encoding of ["utf8", "hex", "base64url"]) {
      assert.equal(everything.includes(Buffer.from(text).toString(encoding).slice(0, -1)), false, text);
    }
  }
});

onBothRelays("with the relay and the client killed at every step, the answers arrive", async (t, relay) => {
  const proxy = await startProxy(t, relay);
  const tries = new Map();
  const printed = [];
  let [agent, handle, restarting] = [];
  function startWaiting() {
    const run = start(["wait", handle]);
    t.after(run.kill);
    run.finished.then(({ stdout }) => stdout && printed.push(JSON.parse(stdout)));
    return run;
  }
  // Each step fails twice: before the relay has seen it, and after the relay has carried it out.
  proxy.intercept = async (request, forward) => {
    await restarting;
    if (!request.path.startsWith("/relay")) return forward();
    const step = `${request.isAgents ? "agent" : "page"} ${request.method} ${request.path}`
      .replace(/\/relay\/1\/asks\/\w+/, "ask")
      .replace(/[\da-f]{32}/, "ID")
      .replace(/\?after=0.*/, "")
      .replace(/\?after.*/, " waiting");
    const count = tries.get(step) ?? 0;
    if (count > 1) return forward();
    if (count === 1 && !(await forward())) return undefined;
    tries.set(step, count + 1);
    const killsAgent = request.isAgents && agent;
    restarting = Promise.all([restarting, killsAgent && agent.kill()]).then(() => relay.restart());
    await restarting;
    if (killsAgent) agent = startWaiting();
    return undefined;
  };

  const asked = await ask(t, proxy);
  await asked.run.kill();
  handle = asked.handle;
  agent = startWaiting();
  const page = await phoneAt(t, asked.url);
  const retry = page.getByRole("button", { name: "Try again" });
  async function retryUntil(goal) {
    while (
      await goal
        .or(retry)
        .waitFor()
        .then(() => goal.isHidden())
    ) {
      const sent = proxy.seen.length;
      await retry.press("Enter");
      await eventually(() => proxy.seen.slice(sent).some(({ isAgents }) => !isAgents));
    }
  }
  await retryUntil(wish(page));
  await wish(page).fill("Cake");
  await pressKey(page, "Send answers");
  await retryUntil(page.getByRole("heading", { name: "Thank you" }));
  await says(page, RECEIVED);
  await eventually(() => tries.get("agent POST ask/responses/ID/receipt") === 2 && printed.length > 2);
  for (const answers of printed) assert.deepEqual(answers, answersOf("Cake"));
  for (const step of [
    ...["GET /relay", "PUT ask", "PUT ask/form/0", "GET ask", "GET ask/responses/ID/0", "GET ask/form/0"].map(
      (one) => `agent ${one}`,
    ),
    ...["GET ask", "GET ask/form/0", "PUT ask/responses/ID/0", "POST ask/responses/ID"].map((one) => `page ${one}`),
  ]) {
    assert.equal(tries.get(step), 2, step);
  }
});

onBothRelays("after a lost reply and a change of mind, the page shows what arrived", async (t, relay) => {
  const proxy = await startProxy(t, relay);
  const { run, url } = await ask(t, proxy);
  const page = await phoneAt(t, url, "Yes");
  await sendUnconfirmed(page, proxy);
  assert.deepEqual(JSON.parse((await run.finished).stdout), answersOf("Yes"));
  await wish(page).fill("No");
  await pressKey(page, "Send answers");
  for (const isReloaded of [false, true]) {
    await says(page, "Your earlier answers arrived, so your changes were not sent.");
    assert.match(await page.locator(".alert", { hasText: "What arrived" }).innerText(), /Secret wish\s+Yes/);
    assert.doesNotMatch(await page.locator("#app").innerText(), /Sending failed/);
    await assertAccessible(page);
    if (isReloaded) await press(page, "Prepare answers");
    assert.deepEqual(await jsonOnPage(page), answersOf("No"));
    await page.reload();
  }
});

onBothRelays("after a lost reply and a reload, the page thanks the person and drops the draft", async (t, relay) => {
  const proxy = await startProxy(t, relay);
  const page = await phoneAt(t, (await ask(t, proxy)).url, "Lemon");
  await sendUnconfirmed(page, proxy);
  await page.reload();
  await says(page, RECEIVED);
  await says(page, "Lemon");
  assert.doesNotMatch(await keptByBrowser(page), /Lemon/);
});

onBothRelays("what was typed stays, with Copy, when the time has run out or another has answered", async (t, relay) => {
  const proxy = await startProxy(t, relay);
  for (const sentence of ["is no longer waiting", "has already been answered"]) {
    const isTimeOut = sentence.includes("waiting");
    let page;
    proxy.intercept = async ({ path }, forward) => {
      if (path.endsWith("/withdrawal")) await eventually(() => page);
      return forward();
    };
    const { run, url } = await ask(t, proxy, { args: isTimeOut ? ["--timeout", "0"] : [] });
    page = await phoneAt(t, url, "Half a thought");
    if (!isTimeOut) await (await personAt(url)).send(answersOf("Another's"));
    await run.finished;
    await page.reload();
    await says(page, sentence);
    await assertAccessible(page);
    await press(page, "Prepare answers");
    assert.deepEqual(await jsonOnPage(page), answersOf("Half a thought"));
    const latecomer = await phoneAt(t, url);
    await latecomer.getByRole("heading", { name: sentence }).waitFor();
  }
});

onBothRelays(
  "answers that the agent cannot accept come back to the person, also on a later visit",
  async (t, relay) => {
    const proxy = await startProxy(t, relay);
    const { run, url, handle } = await ask(t, proxy);
    await run.kill();
    const page = await phoneAt(t, url, "Cake");
    for (const isAway of [false, true]) {
      proxy.intercept = (request, forward) => {
        if (request.method === "PUT") request.body[100] ^= 1;
        return forward();
      };
      await pressKey(page, "Send answers");
      await says(page, STORED);
      if (isAway) await page.goto("about:blank");
      assert.match((await aqf(["wait", handle, "--timeout", "0"])).stderr, /damaged/);
      if (isAway) await page.goto(url);
      await says(page, "The agent could not accept what was sent.");
      assert.equal(await wish(page).inputValue(), "Cake");
    }
    await assertAccessible(page);
    proxy.intercept = (_, forward) => forward();
    await page.reload();
    await pressKey(page, "Send answers");
    assert.deepEqual(JSON.parse((await aqf(["wait", handle])).stdout), answersOf("Cake"));
    await says(page, RECEIVED);
  },
);

test("the relay's word alone does not make the page say received", async (t) => {
  const proxy = await startProxy(t, await startRelay(t, "aqf serve"));
  const { run, url } = await ask(t, proxy);
  await run.kill();
  const page = await phoneAt(t, url, "Cake");
  const boast = (state) => ({ ...state, status: "received", receipt: "0".repeat(32) });
  proxy.intercept = async (request, forward) => (isCommit(request) ? withJson(await forward(), boast) : forward());
  await press(page, "Send answers");
  await says(page, STORED);
});

onBothRelays(
  "a link opens with punctuation after it, in capitals, or after another in the same tab",
  async (t, relay) => {
    const { url } = await ask(t, relay);
    const [address, secret] = url.split("#");
    const page = await newPage(t, browser, PHONE);
    for (const link of [`${url}.`, `${url})`, `${address}#${secret.toUpperCase()}`, `${address}%23${secret}`, url]) {
      await page.goto("about:blank");
      await page.goto(link);
      await wish(page).waitFor();
    }
    await page.goto((await ask(t, relay, { form: { ...FORM, title: "Zweites", lang: "de" } })).url);
    await says(page, "verschlüsselt");
    for (const link of [url.slice(0, -3), `${address}#${"a".repeat(26)}`]) {
      await page.goto("about:blank");
      await page.goto(link);
      await says(page, "the link is incomplete");
    }
  },
);

test("with storage blocked, a form is still answered, and a rejected one comes back", async (t) => {
  const proxy = await startProxy(t, await startRelay(t, "aqf serve"));
  const { run, url } = await ask(t, proxy);
  const page = await newPage(t, browser, PHONE);
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw Error("blocked");
      },
    }),
  );
  await page.goto(url);
  await wish(page).fill("Cake");
  proxy.intercept = (request, forward) => {
    if (request.method === "PUT") request.body[100] ^= 1;
    return forward();
  };
  await pressKey(page, "Send answers");
  await says(page, "could not accept");
  proxy.intercept = (_, forward) => forward();
  await pressKey(page, "Send answers");
  await says(page, RECEIVED);
  assert.deepEqual(JSON.parse((await run.finished).stdout), answersOf("Cake"));
});
