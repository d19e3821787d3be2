// Text from forms and answers cannot steer the terminal, whatever command prints it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { aqf, fileOf, start } from "../support/aqf.js";
import { formOf } from "../support/forms.js";
import { rawRequest } from "../support/http.js";
import { scratch } from "../support/scratch.js";

const TEXT = "a\u001b[2J\u009b2J\u007f\u202eb\u2066c";
const CONTROL = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/u;
const FORM = fileOf(formOf({ label: TEXT }));
const ANSWERS = JSON.stringify({ formId: "f", answers: [{ id: "q0", value: TEXT }] });

function harmless({ stdout, stderr }) {
  assert.doesNotMatch(stdout + stderr, CONTROL);
  assert.match(stdout + stderr, /\\u009b/);
  return stdout;
}

test("JSON is printed with escapes, and reads as the same JSON", async () => {
  const printed = async (...args) => JSON.parse(harmless(await aqf(args)));
  assert.equal((await printed("decode", FORM)).questions[0].label, TEXT);
  assert.equal((await printed("read", fileOf(ANSWERS), "--form", FORM)).answers[0].value, TEXT);
  const { actions } = await printed("chat", "start", FORM, "--state", join(scratch(), "chat.json"));
  assert.ok(actions[1].text.includes(TEXT));
  const { warnings } = await printed("check", fileOf(formOf({ [TEXT]: 1 })), "--json");
  assert.ok(warnings[0].pointer.includes(TEXT));
});

test("an offline page holds its form with escapes", async () => {
  const { stdout } = await aqf(["file", FORM]);
  assert.ok(stdout.includes(String.raw`\u009b2J\u007f\u202eb`));
});

test("a person's answers are printed with escapes", async (t) => {
  const run = start(["ask", FORM, "--no-open"]);
  t.after(run.kill);
  const { origin, pathname } = new URL(await run.address());
  await rawRequest(origin, pathname, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: ANSWERS,
  });
  assert.equal(JSON.parse(harmless(await run.finished)).answers[0].value, TEXT);
});

test("problems, warnings and usage errors show escapes", async () => {
  harmless(await aqf(["check", fileOf(formOf({ [TEXT]: 1 }))]));
  harmless(await aqf(["link", fileOf(formOf({ type: TEXT, [TEXT]: 1 }))]));
  const misused = await aqf(["read", `--${TEXT.slice(5)}`, "--form", FORM]);
  assert.deepEqual([harmless(misused), misused.code], ["", 2]);
});

test("MCP replies are written with escapes", async () => {
  const clientInfo = { name: "test", version: "1" };
  const input = [
    { id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "read_answers", arguments: { text: ANSWERS, form: formOf({}) } } },
  ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const replies = harmless(await aqf(["mcp"], { input: input.join("") }));
  const { result } = JSON.parse(replies.trim().split("\n").at(-1));
  assert.equal(result.structuredContent.answers.answers[0].value, TEXT);
});
