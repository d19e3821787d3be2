// Telling the person that a form is waiting, through a mock of ntfy and through a program.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { aqf, fileOf, start } from "../support/aqf.js";
import { connect, GENERATIONS } from "../support/mcp.js";
import { startProxy } from "../support/proxy.js";
import { answersOf, ask, env, FORM, personAt, startRelay } from "../support/relay.js";
import { eventually, scratch } from "../support/scratch.js";

const TITLE = '誕生日 "$(touch x)"\nsecond line';

async function startNtfy(t, status = 200) {
  const mock = await startProxy(t, {});
  mock.intercept = () => ({ status, body: "{}" });
  return mock;
}

/** A program that runs `script` in a shell. Its name has a space, which must not split it. */
function programOf(script) {
  const path = join(scratch(), "tell me");
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return path;
}

test("ntfy and a program each get the title and the link, and never the handle or the key", async (t) => {
  const [relay, ntfy] = [await startRelay(t, "aqf serve"), await startNtfy(t)];
  const got = join(scratch(), "got");
  const program = programOf(
    `echo noise; { /bin/cat; echo "\\"$AQF_CREATE_KEY\\""; } > ${got}.new; /bin/mv ${got}.new ${got}`,
  );
  const { run, url } = await ask(t, relay, {
    form: { ...FORM, title: TITLE },
    args: ["--notify-command", program],
    env: { AQF_NOTIFY: `${ntfy.origin.replace("//", "//:tk_token@")}/sub/my-topic/` },
  });
  const [{ method, path, headers, body }] = await eventually(() => ntfy.seen.length && existsSync(got) && ntfy.seen);
  assert.deepEqual([method, path, headers.authorization], ["POST", "/sub/", `Basic ${btoa(":tk_token")}`]);
  const { message, ...rest } = JSON.parse(body);
  assert.deepEqual([message.split("\n")[0], rest], [url, { topic: "my-topic", title: TITLE, click: url }]);
  assert.deepEqual(readFileSync(got, "utf8").trim().split("\n").map(JSON.parse), [{ title: TITLE, link: url }, ""]);
  await (await personAt(url)).send({ ...answersOf("Cake"), title: TITLE });
  assert.equal(JSON.parse((await run.finished).stdout).answers[0].value, "Cake");
  assert.doesNotMatch(run.stderr, /Warning/);
});

test("a failed notice is a warning that does not name the topic, and a hanging one holds nothing up", async (t) => {
  const [relay, ntfy] = [await startRelay(t, "aqf serve"), await startNtfy(t, 403)];
  for (const [args, warning] of [
    [["--notify", `${ntfy.origin}/my-topic`], /Warning: The notice to 127.0.0.1 failed: it answered 403/],
    [["--notify-command", programOf("echo no luck >&2; exit 7")], /Warning: .*tell me failed: .*7 \(no luck\)/],
    [["--notify-command", join(scratch(), "missing")], /Warning: .*cannot be started/],
    [["--notify-command", programOf("exec /bin/sleep 20")], /Waiting/],
  ]) {
    const { run, url } = await ask(t, relay, { args });
    await eventually(() => warning.test(run.stderr));
    await (await personAt(url)).send(answersOf("Cake"));
    assert.equal((await run.finished).code, 0);
    assert.doesNotMatch(run.stderr, /my-topic|did not end/);
  }
});

test("a local form's notice says where it opens, and an address without a topic or TLS is refused", async (t) => {
  const ntfy = await startNtfy(t);
  const run = start(["ask", fileOf(FORM), "--no-open", "--notify", `${ntfy.origin}/topic`]);
  t.after(run.kill);
  const { body } = await eventually(() => ntfy.seen[0]);
  assert.equal(JSON.parse(body).message, `${await run.address()}\nThis opens only on the computer that asks.`);
  for (const [address, advice] of [
    [ntfy.origin, /give an ntfy topic's address/],
    ["http://ntfy.invalid/topic", /plain http would show the link/],
  ]) {
    const { code, stderr } = await aqf(["ask", fileOf(FORM), "--notify", address]);
    assert.deepEqual([code, advice.test(stderr)], [2, true]);
  }
});

test("MCP notifies too, and returns a failure as a warning", async (t) => {
  const [relay, ntfy] = [await startRelay(t, "aqf serve"), await startNtfy(t)];
  const args = [
    "--server",
    relay.origin,
    "--notify",
    `${ntfy.origin}/topic`,
    "--notify-command",
    programOf("echo {; exit 1"),
  ];
  const { call } = await connect(t, GENERATIONS[0], { args, env });
  const { status, url, warnings } = await call("ask_questions", { form: FORM });
  assert.deepEqual([status, warnings.map(({ code }) => code)], ["open", ["not_notified"]]);
  assert.equal(JSON.parse(ntfy.seen[0].body).click, url);
});
