import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fileOf, start } from "../support/aqf.js";
import { fakeTelegram, refusal, TOKEN } from "../support/fake-telegram.js";
import { formOf } from "../support/forms.js";
import { scratch } from "../support/scratch.js";

const YES_OR_NO = formOf({ type: "yesno", required: true });

async function ask(t, form, { chat = 5, topic, args = [], faults = {}, env, cwd } = {}) {
  const telegram = await fakeTelegram(t, chat, topic);
  telegram.faults = faults;
  const again = () =>
    start(["ask", fileOf(form), "--via", "telegram", "--chat", `${chat}`, ...args], {
      env: { ...telegram.env, ...env },
      cwd,
    });
  const run = again();
  t.after(run.kill);
  async function outcome() {
    const result = await run.finished;
    assert.doesNotMatch(result.stdout + result.stderr, /secret/);
    assert.deepEqual(telegram.violations, []);
    return { ...result, values: result.stdout && JSON.parse(result.stdout).answers.map((a) => a.other ?? a.value) };
  }
  return { telegram, outcome, again, run };
}

// These mostly wait for Telegram's pace.
describe("aqf ask --via telegram", { concurrency: true }, () => {
  test("completes a form, with authored text as it is", async (t) => {
    const label = "<b>*Budget*</b> & 😀_";
    const form = formOf({ type: "radio", label, options: ["< $1k", "ü".repeat(40)], other: true }, { type: "number" });
    const { telegram, outcome } = await ask(t, form);
    telegram.say("said before the form");
    await telegram.shows(label);
    await telegram.tap("1) < $1k");
    await telegram.shows("✓ 1) < $1k");
    telegram.say("12,5");
    await telegram.tap("Other (type your answer)");
    await telegram.shows("force_reply");
    telegram.say("None");
    await telegram.tap("✓ Submit All Answers");
    const { code, values } = await outcome();
    assert.deepEqual([code, values], [0, ["None", "12.5"]]);
    assert.deepEqual([telegram.updates, [...telegram.unanswered]], [[], []]);
  });

  test("takes nothing from other chats, other members or other forms", async (t) => {
    const form = formOf({ type: "yesno" }, {});
    const { telegram, outcome } = await ask(t, form, { chat: -1001234567890123, args: ["--user", "1"] });
    await telegram.tap("Yes", { user: 2 });
    await telegram.tap("Yes", { chat: { id: 6 } });
    await telegram.tap("Yes", { message_id: 99 });
    telegram.say("another member", { user: 2 });
    telegram.say("another chat", { chat: { id: 6 } });
    await telegram.tap("✓ Submit All Answers");
    assert.deepEqual((await outcome()).values, [null, ""]);
  });

  test("rides out network faults, 429 and an edit that changes nothing", async (t) => {
    const faults = {
      getUpdates: ["hang up", "bad gateway"],
      sendMessage: [refusal(429, "Too Many Requests", { retry_after: 2 }), "hang up"],
      editMessageText: [refusal(400, "Bad Request: message is not modified")],
      answerCallbackQuery: [refusal(400, "Bad Request: query is too old")],
    };
    const { telegram, outcome } = await ask(t, YES_OR_NO, { faults });
    await telegram.tap("Yes");
    await telegram.tap("✓ Submit All Answers");
    await telegram.shows("Thank you");
    const { values, stderr } = await outcome();
    assert.deepEqual([values, Object.values(faults).flat()], [[true], []]);
    assert.match(stderr, /again in 2\.0 s/);
  });

  test("Cancel is a refusal, and a second poller is turned away", async (t) => {
    const { telegram, outcome, again } = await ask(t, YES_OR_NO, { cwd: scratch() });
    await telegram.shows("Q0");
    assert.match((await again().finished).stderr, /Another `aqf ask` is using this bot/);
    await telegram.tap("✗ Cancel");
    const { code, stdout } = await outcome();
    assert.deepEqual([code, JSON.parse(stdout).status], [3, "declined"]);
  });

  test("a long text is one answer, an edit changes it, and commands and photos answer nothing", async (t) => {
    const { telegram, outcome } = await ask(t, formOf({ type: "textarea" }, { type: "number" }, {}));
    await telegram.shows("Submit All");
    const command = telegram.say("/start");
    await telegram.shows("with the buttons above");
    for (const caption of ["a", "b"]) telegram.send({ photo: [], media_group_id: "1", caption });
    const essay = "word ".repeat(1000).trim();
    telegram.say(essay);
    telegram.edit(telegram.say("twelve"), "12");
    const name = telegram.say("Ada");
    telegram.edit(name, "Grace");
    telegram.edit(command, "Linus");
    await telegram.shows("edit changed no answer");
    await telegram.tap("✓ Submit All Answers");
    assert.deepEqual((await outcome()).values, [essay, "12", "Grace"]);
    assert.equal(telegram.messages.filter(({ text }) => text.startsWith("Only typed text")).length, 1);
  });

  test("an edit does not overrule a later tap, and /cancel cancels", async (t) => {
    const { telegram, outcome } = await ask(t, YES_OR_NO);
    await telegram.shows("Submit All");
    const typed = telegram.say("yes");
    await telegram.shows("✓ Yes");
    await telegram.tap("No");
    telegram.edit(typed, "Yes");
    await telegram.shows("edit changed no answer");
    await telegram.shows("✓ No");
    telegram.say("/cancel@some_bot");
    assert.equal((await outcome()).code, 3);
  });

  test("in a forum's topic with privacy mode, it asks for a reply", async (t) => {
    const { telegram, outcome } = await ask(t, formOf({}), { chat: -100, topic: 7, args: ["--topic", "7"] });
    telegram.hasPrivacyMode = true;
    const question = await telegram.shows("Q0");
    assert.match(question.text, /Reply to this message/);
    telegram.say("Ada", { replyTo: question });
    await telegram.tap("✓ Submit All Answers");
    assert.deepEqual((await outcome()).values, ["Ada"]);
  });

  test("follows a group that becomes a supergroup, and keeps the answers so far", async (t) => {
    const faults = { sendMessage: [refusal(400, "Bad Request: upgraded", { migrate_to_chat_id: -5 })] };
    const { telegram, outcome } = await ask(t, YES_OR_NO, { chat: -5, faults });
    await telegram.tap("Yes");
    await telegram.shows("✓ Yes");
    telegram.upgrade(-1005);
    await telegram.shows("✓ Yes");
    await telegram.tap("✓ Submit All Answers");
    const { values, stderr } = await outcome();
    assert.deepEqual(values, [true]);
    assert.match(stderr, /--chat -5\..*--chat -1005\./s);
  });

  for (const cause of ["SIGINT", "SIGTERM", "another poller"]) {
    test(`after ${cause}, the form says that it has closed and has no buttons`, async (t) => {
      const { telegram, outcome, run } = await ask(t, YES_OR_NO);
      await telegram.shows("Submit All");
      if (cause.startsWith("SIG")) assert.equal(await run.interrupt(cause), cause);
      else telegram.isTakenOver = true;
      assert.equal((await outcome()).stdout, "");
      assert.match(telegram.messages.at(-1).text, /has closed/);
      assert.doesNotMatch(JSON.stringify(telegram.messages), /callback_data/);
    });
  }

  test("a time-out closes the form", async (t) => {
    const { telegram, outcome } = await ask(t, YES_OR_NO, { args: ["--timeout", "12"] });
    assert.equal((await outcome()).code, 4);
    assert.match(telegram.messages.at(-1).text, /has closed/);
  });

  for (const [name, options, advice] of [
    ["a webhook", { faults: { getUpdates: [refusal(409, "Conflict: webhook is active")] } }, /has a webhook/],
    [
      "another poller",
      { faults: { getUpdates: [refusal(409, "Conflict: terminated")] } },
      /Another program is polling/,
    ],
    ["a closed topic", { chat: -100, topic: 7 }, /with --topic/],
    ["a wrong token", { env: { TELEGRAM_BOT_TOKEN: `${TOKEN}2` } }, /401.*Check TELEGRAM_BOT_TOKEN/],
    ["no token", { env: { TELEGRAM_BOT_TOKEN: "" } }, /Set TELEGRAM_BOT_TOKEN/],
  ]) {
    test(`explains ${name} before it sends anything`, async (t) => {
      const { telegram, outcome } = await ask(t, YES_OR_NO, options);
      const { code, stderr } = await outcome();
      assert.deepEqual([code, telegram.messages], [1, []]);
      assert.match(stderr, advice);
    });
  }
});
