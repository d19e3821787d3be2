import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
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

const buttonsOf = ({ actions }) => actions.flatMap(({ buttons }) => buttons.flat());
const dataOf = (step, label) => buttonsOf(step).find(({ text }) => text.includes(label)).callback_data;

const approvalOf = (label) => fileOf(formOf({ type: "yesno", label, required: true }, { type: "text" }));
const FOREIGN = "This button is not part of the open form.";

test("a form goes from start to submitted, one process an event", async () => {
  const { state, chat } = newChat();
  const { status, actions } = await chat("start", FORM);
  assert.deepEqual([status, actions[1].kind, actions[1].key], ["open", "send", "question:when"]);
  assert.match(dataOf({ actions }, "now"), /^form:when:now@[0-9a-f]{12}$/);
  assert.equal((await chat("say", "form:when:other")).actions[0].kind, "ack");
  await chat("say", "--", "--never");
  const last = await chat("tap", "form:submit");
  assert.deepEqual(
    [last.status, last.values, last.answers.answers[0].other],
    ["submitted", { when: "--never" }, "--never"],
  );
  assert.deepEqual([readJson(state).version, readdirSync(dirname(state))], [2, ["chat.json"]]);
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

for (const [name, label, isDeleted] of [
  ["a changed form under the same id", "Delete the backups?", false],
  ["the same form asked again", "Run the tests?", false],
  ["the same form asked again in a new state file", "Run the tests?", true],
]) {
  test(`earlier buttons do not answer ${name}`, async () => {
    const { state, chat } = newChat();
    const first = await chat("start", approvalOf("Run the tests?"));
    if (isDeleted) rmSync(state);
    const second = await chat("start", approvalOf(label));
    const untouched = readFileSync(state, "utf8");
    for (const command of ["tap", "say"]) {
      for (const button of ["Yes", "Submit", "Cancel"]) {
        const { status, actions } = await chat(command, dataOf(first, button));
        assert.deepEqual([status, actions.map(({ text }) => text)], ["open", [FOREIGN]]);
      }
    }
    assert.equal(readFileSync(state, "utf8"), untouched);
    await chat("tap", dataOf(second, "No"));
    assert.deepEqual((await chat("tap", dataOf(second, "Submit"))).values, { q0: false, q1: "" });
    assert.equal((await chat("tap", dataOf(first, "Submit"))).actions[0].text, FOREIGN);
  });
}

test("start closes the earlier form before it sends the next", async () => {
  const { chat } = newChat();
  await chat("start", approvalOf("Run the tests?"));
  const { actions } = await chat("start", FORM);
  assert.deepEqual(
    actions.slice(0, 4).map(({ kind, key, text, buttons }) => [kind, key, text.split("\n").at(-1), buttons]),
    [
      ["edit", "question:q0", "1. Run the tests?", []],
      ["edit", "question:q1", "2. Q1 (optional)", []],
      ["edit", "submit", "This form has closed. Your answers were not submitted.", []],
      ["send", "header", "Please answer each question, then tap Submit.", []],
    ],
  );
});

test("the untagged buttons of a version 1 state work until its form is replaced", async () => {
  const { state, chat } = newChat();
  copyFileSync("tests/fixtures/v1/chat-state.json", state);
  assert.equal(dataOf(await chat("tap", "form:store:yes"), "No"), "form:store:no");
  await chat("start", resolve("tests/fixtures/v1/form.json"));
  for (const command of ["tap", "say"]) {
    for (const data of ["form:platform:ios", "form:gone:yes", "form:submit"]) {
      assert.equal((await chat(command, data)).actions[0].text, FOREIGN);
    }
  }
});

test("a second tap on a lost form's button does not answer the form that was sent again", async () => {
  const { chat } = newChat();
  await chat("tap", "form:when:now", "--form", FORM);
  assert.equal((await chat("tap", "form:when:now", "--form", FORM)).actions[0].text, FOREIGN);
});

test("times are in the zone that was given, or else in this machine's", async () => {
  const form = fileOf(formOf({ type: "radio", options: ["2030-05-06T12:30Z"] }));
  const started = (...flags) =>
    aqf(["chat", "start", form, "--state", newChat().state, ...flags], { env: { TZ: "Asia/Tokyo" } });
  assert.match((await started()).stdout, /time zone Asia\/Tokyo.*2030-05-06 21:30/);
  assert.match((await started("--time-zone", "america/new_york")).stdout, /America\/New_York.*2030-05-06 08:30/);
  assert.equal((await started("--time-zone", "Berlin")).code, 2);
});

test("a stored version 2 state goes on with the buttons that it sent", async () => {
  const { state, chat } = newChat();
  copyFileSync("tests/fixtures/v1-digests/chat-state.json", state);
  const sent = readJson("tests/fixtures/v1-digests/chat-opening.json");
  await chat("tap", dataOf(sent, "2030-05-07 09:00"));
  const { values, answers } = await chat("tap", dataOf(sent, "Submit"));
  assert.deepEqual(values, { slot: "2030-05-07T07:00Z", guests: "1", "guests.1.name": "Ada" });
  assert.deepEqual([answers.timeZone, answers.ignored], ["Europe/Berlin", ["/header"]]);
});

test("taps that arrive at once all count", async () => {
  const { chat } = newChat();
  const options = [..."abcdefghijkl"];
  await chat("start", fileOf(formOf({ type: "multiselect", options })));
  await Promise.all(options.map((option) => chat("tap", `form:q0:toggle:${option}`)));
  assert.deepEqual((await chat("tap", "form:submit")).values.q0, options);
});

test("a file that is no state, or is from a newer release, is left as it is", async () => {
  for (const content of ['{"my":"notes"}', '{"version":3}', "{"]) {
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
