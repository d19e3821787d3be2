// The rule for keys and made-up ids hold on every way to ask, and on every way that answers come back.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { aqf, fileOf, start } from "../support/aqf.js";
import { fakeTelegram } from "../support/fake-telegram.js";
import { rawRequest } from "../support/http.js";
import { connect, GENERATIONS } from "../support/mcp.js";
import { personAt } from "../support/relay.js";
import { eventually, scratch } from "../support/scratch.js";
import { startServer } from "../support/server.js";

const formWith = (keys) => ({ title: "T", questions: [{ id: "ok", type: "yesno", label: "OK?", ...keys }] });
const MISSPELT = formWith({ requierd: true });
const HARMLESS = formWith({ colour: "red" });
const MADE_UP_ID = /aqf-[0-9a-f]{16}-[0-9a-f]{8}/;
const [DIGEST_PART] = /aqf-\w+-/.exec((await aqf(["decode", fileOf(HARMLESS)])).stdout);

const stateFlag = () => ["--state", join(scratch(), "chat.json")];
const yesTo = (text) => JSON.stringify({ formId: MADE_UP_ID.exec(text)[0], answers: [{ id: "ok", value: true }] });

function assertReported({ formId, ignored }) {
  assert.deepEqual(ignored, ["/questions/0/colour"]);
  assert.match(formId, RegExp(`^${DIGEST_PART}[0-9a-f]{8}$`));
}

async function answerAt(url) {
  const { origin, pathname } = new URL(url);
  const body = yesTo((await rawRequest(origin, pathname)).body);
  await rawRequest(origin, pathname, { method: "POST", headers: { "content-type": "application/json" }, body });
}

test("no command or tool takes a form with a misspelt key", async (t) => {
  const form = fileOf(MISSPELT);
  for (const args of [
    ["ask", form, "--no-open", "--timeout", "0"],
    ["link", form],
    ["file", form],
    ["check", form],
    ["decode", form],
    ["read", "{}", "--form", form],
    ["chat", "start", form, ...stateFlag()],
    ["chat", "tap", "form:submit", "--form", form, ...stateFlag()],
  ]) {
    const { code, stdout, stderr } = await aqf(args);
    assert.equal(code, 1, args[0]);
    assert.match(stdout + stderr, /requierd.*"required"/, args[0]);
  }
  const { call } = await connect(t, GENERATIONS[0]);
  for (const tool of ["ask_questions", "make_link", "read_answers"]) {
    const { problems } = await call(tool, { form: MISSPELT, text: "{}" });
    assert.equal(problems[0].pointer, "/questions/0/requierd", tool);
  }
});

test("ask and wait report the ignored key", async (t) => {
  const local = start(["ask", fileOf(HARMLESS), "--no-open"]);
  t.after(local.kill);
  await answerAt(await local.address());
  assertReported(JSON.parse((await local.finished).stdout));

  const relayed = start(["ask", fileOf(HARMLESS), "--server", (await startServer(t)).origin]);
  t.after(relayed.kill);
  const handle = await eventually(() => /aqf wait (\S+)\n/.exec(relayed.stderr)?.[1]);
  await relayed.kill();
  const person = await personAt(await relayed.address());
  await person.send(JSON.parse(yesTo(person.form.definition.id)));
  assertReported(JSON.parse((await aqf(["wait", handle])).stdout));
});

test("read reports it, from the definition or from any link to it", async () => {
  const definition = fileOf(HARMLESS);
  for (const format of ["packed", "plain", "json"]) {
    const link = (await aqf(["link", definition, "--format", format])).stdout.trim();
    const pasted = yesTo((await aqf(["decode", link])).stdout);
    for (const form of [link, definition]) {
      assertReported(JSON.parse((await aqf(["read", pasted, "--form", form])).stdout));
    }
  }
});

test("a chat reports it, also in Telegram and after Cancel", async (t) => {
  const state = stateFlag();
  await aqf(["chat", "start", fileOf(HARMLESS), ...state]);
  assertReported(JSON.parse((await aqf(["chat", "tap", "form:submit", ...state])).stdout).answers);

  const inTelegram = ["✓ Submit All Answers", "✗ Cancel"].map(async (button) => {
    const telegram = await fakeTelegram(t, 5);
    const run = start(["ask", fileOf(HARMLESS), "--via", "telegram", "--chat", "5"], { env: telegram.env });
    t.after(run.kill);
    await telegram.tap(button);
    assertReported(JSON.parse((await run.finished).stdout));
  });
  await Promise.all(inTelegram);
});

test("the MCP tools report it, and take none of their own arguments for the form's keys", async (t) => {
  const { call } = await connect(t, GENERATIONS[0]);
  const { url, handle } = await call("ask_questions", { form: HARMLESS });
  await answerAt(url);
  assertReported((await call("wait_for_answers", { handle })).answers);
  for (const input of [{ form: HARMLESS }, { ...HARMLESS, format: "plain", form: null }]) {
    const text = yesTo((await call("make_link", input)).formId);
    assertReported((await call("read_answers", { text })).answers);
    assertReported((await call("read_answers", { text, form: HARMLESS })).answers);
  }
});
