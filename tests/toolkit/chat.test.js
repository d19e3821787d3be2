import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { aqf, fileOf, start } from "../support/aqf.js";
import { formOf, readJson } from "../support/forms.js";
import { eventually, scratch } from "../support/scratch.js";

const FORM = fileOf({ questions: [{ id: "when", text: "When?", options: ["now", "later"] }] });

function newChat() {
  const state = join(scratch(), "chat.json");
  const chat = async (command, ...args) => JSON.parse((await aqf(["chat", command, "--state", state, ...args])).stdout);
  return { state, chat };
}

test("a form goes from start to submitted, one process an event", async () => {
  const { state, chat } = newChat();
  const { status, actions } = await chat("start", FORM);
  assert.deepEqual([status, actions[1].kind, actions[1].key], ["open", "send", "question:when"]);
  assert.deepEqual(actions[1].buttons[0][0], { text: "now", callback_data: "form:when:now" });
  assert.equal((await chat("say", "form:when:other")).actions[0].kind, "ack");
  await chat("say", "--", "--never");
  const last = await chat("tap", "form:submit");
  assert.deepEqual(
    [last.status, last.values, last.answers.answers[0].other],
    ["submitted", { when: "--never" }, "--never"],
  );
  assert.deepEqual([readJson(state).version, readdirSync(dirname(state))], [1, ["chat.json"]]);
});

test("Cancel discards the state, and a later tap is explained", async () => {
  const { state, chat } = newChat();
  await chat("start", FORM);
  assert.deepEqual([(await chat("tap", "form:cancel")).status, existsSync(state)], ["cancelled", false]);
  assert.match((await chat("tap", "form:when:now")).actions[1].text, /no longer have context/);
  assert.deepEqual((await chat("say", "hello")).actions, []);
  const again = await chat("tap", "form:when:now", "--form", FORM);
  assert.deepEqual([again.status, again.actions.at(-1).key, existsSync(state)], ["open", "submit", true]);
});

test("taps that arrive at once all count", async () => {
  const { chat } = newChat();
  const options = [..."abcdefghijkl"];
  await chat("start", fileOf(formOf({ type: "multiselect", options })));
  await Promise.all(options.map((option) => chat("tap", `form:q0:toggle:${option}`)));
  assert.deepEqual((await chat("tap", "form:submit")).values.q0, options);
});

test("a file that is no state, or is from a newer release, is left as it is", async () => {
  for (const content of ['{"my":"notes"}', '{"version":2}', "{"]) {
    const state = fileOf(content);
    const { code, stderr } = await aqf(["chat", "start", FORM, "--state", state]);
    assert.deepEqual([code, readFileSync(state, "utf8")], [1, content]);
    assert.match(stderr, /left as it is/);
  }
});

test("a stalled call holds up no other chat, and what a killed one leaves is cleared", async () => {
  const { state, chat } = newChat();
  const folder = dirname(state);
  const pipe = join(scratch(), "form");
  execFileSync("mkfifo", [pipe]);
  const stalled = start(["chat", "start", pipe, "--state", join(folder, "stalled.json")]);
  await eventually(() => readdirSync(folder).length);
  assert.equal((await chat("start", FORM)).status, "open");
  await stalled.kill();
  await aqf(["chat", "say", "hello", "--state", join(folder, "stalled.json")]);
  assert.deepEqual(readdirSync(folder), ["chat.json"]);
});
