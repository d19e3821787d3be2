// `aqf hook`, on events that were recorded from Claude Code 2.1.358 with a mock model. Their paths were replaced.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { aqf, start } from "../support/aqf.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { readJson } from "../support/forms.js";
import { env as relayEnv, startRelay } from "../support/relay.js";
import { scratch } from "../support/scratch.js";

const browser = await launch();
after(() => browser.close());

const EVENTS = readJson("tests/hook/recorded.json");

async function openHook(t, event, env) {
  const cwd = scratch();
  const run = start(["hook", "--no-open"], { input: JSON.stringify(event), env, cwd });
  t.after(run.kill);
  const page = await newPage(t, browser);
  await page.goto(await run.address());
  async function output() {
    const { code, stdout } = await run.finished;
    assert.deepEqual([code, readdirSync(cwd)], [0, []]);
    return stdout && JSON.parse(stdout).hookSpecificOutput;
  }
  return { run, page, output, tell: (later) => aqf(["hook"], { input: JSON.stringify(later), cwd }) };
}

const choose = (scope, name) => scope.getByLabel(name).first().check();
const pressKey = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");

async function mark(page, line, tool, text) {
  await page.locator(`[data-line="${line}"] .handle`).press("Enter");
  await pressKey(page, tool);
  if (text) await page.keyboard.insertText(text);
}

async function remark(page, button, text) {
  await pressKey(page, button);
  await page.keyboard.insertText(text);
}

test("answers, Other, notes and the comment reach the model under the questions' own texts", async (t) => {
  const { page, output } = await openHook(t, EVENTS.questions);
  assert.equal(await page.title(), "Claude Code has questions in shop");
  await assertAccessible(page);
  await choose(page, "Park");
  await choose(page, "Pie");
  await page.getByRole("checkbox", { name: "Other" }).check();
  await page.getByRole("textbox").last().fill("Tea");
  await remark(page, "Where?: Add a note", "if dry");
  await remark(page, "Add a comment", "Be quick");
  await press(page, "Send answers");
  const updatedInput = {
    ...EVENTS.questions.tool_input,
    answers: { "Where?": "Park", "Food?": "Pie, Tea" },
    annotations: { "Where?": { notes: "if dry" }, "Food?": { notes: "On all the questions: Be quick" } },
  };
  assert.deepEqual(await output(), {
    hookEventName: "PermissionRequest",
    decision: { behavior: "allow", updatedInput },
  });
});

test("the same question twice keeps both answers", async (t) => {
  const { page, output } = await openHook(t, readJson("tests/hook/same-question-twice.json"));
  await page.getByRole("radio", { name: "Keep" }).first().check();
  await page.getByRole("radio", { name: "Drop" }).last().check();
  await press(page, "Send answers");
  const { hookEventName, permissionDecision, updatedInput } = await output();
  assert.deepEqual([hookEventName, permissionDecision], ["PreToolUse", "allow"]);
  assert.deepEqual(
    updatedInput.questions.map(({ question }) => updatedInput.answers[question]),
    ["Keep", "Drop"],
  );
});

test("an approved plan carries its changes and comments, and sets no permission mode", async (t) => {
  const { page, output } = await openHook(t, EVENTS.plan);
  await assertAccessible(page);
  await mark(page, 3, "Comment", "Nullable,\n## please");
  await mark(page, 4, "Strike");
  await choose(page, "Approve");
  await press(page, "Send answers");
  const plan =
    '## Change\n\n- Add the column\n\n## Comments from the user\n\n- On "- Add the column": Nullable,\n  ## please\n';
  assert.deepEqual((await output()).decision, { behavior: "allow", updatedInput: { ...EVENTS.plan.tool_input, plan } });
});

test("a plan that is sent back, declined or struck whole is never approved", async (t) => {
  const sendBack = async (page) => {
    await mark(page, 4, "Strike");
    await remark(page, "Add a comment", "Too risky");
    await choose(page, "Send back");
    await press(page, "Send answers");
  };
  const decline = async (page) => {
    await choose(page, "Approve");
    await press(page, "Decline");
    await page.locator(".finish").getByRole("checkbox").check();
    await textBox(page, "Reason (optional)").fill("Not mine");
    await pressKey(page, "Send refusal");
  };
  const strikeAll = async (page) => {
    await mark(page, 1, "Strike");
    await choose(page, "Approve");
    await press(page, "Send answers");
  };
  for (const [act, message] of [
    [sendBack, /sent the plan back.*\n- Remove "- Drop the old table" \(line 4\)\.\n- Too risky$/],
    [decline, /declined.*not approved\.\n- Not mine$/],
    [strikeAll, /sent the plan back.*\n- Remove "## Change/],
  ]) {
    const { page, output } = await openHook(t, EVENTS.plan);
    await act(page);
    const { decision } = await output();
    assert.equal(decision.behavior, "deny");
    assert.match(decision.message, message);
  }
});

for (const way of ["on loopback", "through a relay"]) {
  test(`${way}: after an answer in the terminal or Esc, the form closes, says why, and nothing is decided`, async (t) => {
    const env = way === "on loopback" ? {} : { ...relayEnv, AQF_SERVER: (await startRelay(t, "the Worker")).origin };
    for (const [event, choice, ending, sentence] of [
      [EVENTS.questions, "Park", EVENTS.questionsAnswered, "has already been answered"],
      [EVENTS.plan, "Approve", EVENTS.planRejected, "has already been answered"],
      [EVENTS.plan, "Approve", undefined, "is no longer waiting"],
    ]) {
      const { run, page, output, tell } = await openHook(t, event, env);
      await choose(page, choice);
      assert.deepEqual(
        await (ending ? tell(ending) : run.interrupt("SIGTERM")),
        ending ? { code: 0, stdout: "", stderr: "" } : null,
      );
      await page.getByText(sentence).waitFor();
      assert.ok(await page.getByLabel(choice).first().isChecked());
      assert.equal(await page.getByRole("button", { name: "Send answers" }).count(), 0);
      assert.equal(await output(), "");
    }
  });
}

test("another session's answer, and another tool's, leave the form open", async (t) => {
  const { page, output, tell } = await openHook(t, EVENTS.plan);
  for (const event of [{ ...EVENTS.planRejected, session_id: "other" }, EVENTS.otherBatch, EVENTS.questionsAnswered])
    await tell(event);
  await choose(page, "Approve");
  await press(page, "Send answers");
  assert.deepEqual((await output()).decision, { behavior: "allow", updatedInput: EVENTS.plan.tool_input });
});

test("on any failure, and for any other tool, it prints nothing and exits 0", async (t) => {
  const { origin } = await startRelay(t, "aqf serve");
  for (const [event, args = [], env = {}] of [
    ["not JSON"],
    [{ ...EVENTS.plan, tool_input: {} }],
    [{ ...EVENTS.questions, tool_input: { questions: [] } }],
    [{ ...EVENTS.plan, tool_name: "Bash" }],
    [EVENTS.plan, ["--unknown-flag"]],
    [EVENTS.plan, [], { AQF_SERVER: "no address" }],
    [EVENTS.plan, [], { AQF_SERVER: origin, AQF_CREATE_KEY: "wrong" }],
    [EVENTS.plan, [], { TMPDIR: `${scratch()}/missing` }],
  ]) {
    const { code, stdout } = await aqf(["hook", "--no-open", ...args], { input: JSON.stringify(event), env });
    assert.deepEqual([code, stdout], [0, ""]);
  }
});

test("the plugin has the command's version, and runs the hook on each recorded event", async () => {
  const { version } = readJson("plugin/.claude-plugin/plugin.json");
  assert.equal((await aqf(["--version"])).stdout, `aqf ${version}\n`);
  const { hooks } = readJson("plugin/hooks/hooks.json");
  for (const { hook_event_name, tool_name = "" } of Object.values(EVENTS)) {
    const [{ matcher = "", hooks: commands }] = hooks[hook_event_name];
    assert.deepEqual([RegExp(matcher).test(tool_name), commands[0].command], [true, "aqf hook"]);
  }
});
