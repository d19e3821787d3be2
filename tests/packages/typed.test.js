// `ask()` and the programs in examples/, installed outside the checkout, with a real browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { fromBase32, toHex } from "../../runtime/pages/relay/bytes.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { choose, folderOf, png, question } from "../support/files.js";
import { formOf } from "../support/forms.js";
import { BARE_ENV, installWithNpm, installWithPip, PYTHON_LIBRARIES, run } from "../support/packages.js";
import { personAt, env as relayEnv, startRelay } from "../support/relay.js";
import { eventually } from "../support/scratch.js";

const browser = await launch();
after(() => browser.close());

const app = installWithNpm();
const { venv, python } = installWithPip();
symlinkSync(resolve("node_modules/zod"), join(app, "node_modules/zod"));
cpSync("examples", join(app, "examples"), { recursive: true });
const inApp = (name) => join(app, name);
const inExamples = (name) => inApp(`examples/${name}`);
buildSync({ entryPoints: [inExamples("invoice.ts")], outfile: inExamples("invoice.js") });

function start(t, path, { env, args = [] } = {}) {
  const program = path.endsWith(".py") ? join(venv, "bin/python") : "node";
  const child = spawn(program, [path, ...args], {
    cwd: app,
    env: { ...BARE_ENV, PYTHONPATH: PYTHON_LIBRARIES, ...env },
  });
  t.after(() => child.kill("SIGKILL"));
  const running = { child, stdout: "", stderr: "", finished: once(child, "close").then(() => running) };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (running[name] += text));
  /** The link of this round, counting from 0. */
  running.link = (round = 0) =>
    eventually(() => {
      const links = `${running.stdout}${running.stderr}`.match(/http:\/\/\S+(?=\s)/g);
      assert.ok(links?.[round] || child.exitCode === null, running.stderr);
      return links?.[round];
    });
  return running;
}

const INVOICES = {
  "invoice.py": { address: "billing_address", prices: ["24.50", "7.10"] },
  "invoice.js": { address: "billingAddress", prices: [24.5, 7.1] },
};

for (const [name, { address, prices }] of Object.entries(INVOICES)) {
  test(`${name}: the person corrects an invoice, is asked again in the same tab, and exactly that returns`, async (t) => {
    // One goes through a relay, whose page must find the second form too.
    const relay = name.endsWith(".js") && (await startRelay(t, "the Worker"));
    const running = start(t, inExamples(name), { env: relay ? { ...relayEnv, AQF_SERVER: relay.origin } : {} });
    const page = await newPage(t, browser, { viewport: { width: 1100, height: 900 } });
    await page.goto(await running.link());
    assert.equal(await page.getByRole("button", { name: /Add a (note|comment)/ }).count(), 0, "nobody would read them");
    await assertAccessible(page);
    await textBox(page, "Number required").fill("1042");
    await page.getByRole("radio", { name: "GBP" }).check();
    await textBox(page, "City required").fill("Köln");
    await press(page, "Items 1: Remove");
    await page.getByRole("button", { name: "Add another" }).press("Enter");
    for (const [label, value] of Object.entries({ Name: "Mat", Quantity: "3", Price: "7.10" })) {
      await textBox(page, `Items 3: ${label}`).fill(value);
    }
    await press(page, "Send answers");

    await page.waitForURL(await running.link(1));
    await page.locator(".question", { hasText: "It must start with INV-." }).getByRole("textbox").fill("INV-7");
    assert.equal(await page.getByText("You have a draft").count(), 0);
    if (relay) assert.ok(!relay.storedBytes().includes(toHex(fromBase32(page.url().split("#")[1]))));
    assert.match(await page.locator("header").innerText(), /not accepted[\s\S]*Number: It must start with INV-\./);
    await press(page, "Send answers");
    assert.deepEqual(JSON.parse((await running.finished).stdout), {
      number: "INV-7",
      currency: "GBP",
      items: [
        { name: "Lamp", quantity: 2, price: prices[0] },
        { name: "Mat", quantity: 3, price: prices[1] },
      ],
      [address]: { street: "1 Mill Lane", city: "Köln" },
    });
  });
}

const ENDINGS = { "endings.py": resolve("tests/packages/endings.py"), "endings.mjs": inApp("endings.mjs") };
cpSync("tests/packages/endings.js", ENDINGS["endings.mjs"]);

for (const [name, path] of Object.entries(ENDINGS)) {
  test(`${name}: through a relay, each ending is told apart, and a cancelled or orphaned form is closed`, async (t) => {
    const relay = await startRelay(t, "aqf serve");
    const env = { ...relayEnv, AQF_SERVER: relay.origin };
    const outcomeOf = async (running) => (await running.finished).stdout.trim().split("\n").at(-1);
    const reply = { formId: "f", answers: [{ id: "ok", value: true }] };
    for (const [act, outcome, status] of [
      [(person) => person.send(reply), "answered true", "received"],
      [
        (person) => person.send({ formId: "f", status: "declined", comment: "No", answers: [] }),
        "Declined No",
        "received",
      ],
      [(_, child) => child.stdin.end("\n"), "cancelled", "withdrawn"],
      [(_, child) => child.kill("SIGKILL"), "http", "withdrawn"],
    ]) {
      const running = start(t, path, { env });
      const person = await personAt(await running.link());
      await act(person, running.child);
      assert.ok((await outcomeOf(running)).startsWith(outcome), running.stdout + running.stderr);
      await eventually(async () => (await person.state()).status === status);
      assert.doesNotMatch(running.stderr, /aqf1_/);
    }
    assert.equal(await outcomeOf(start(t, path, { env, args: ["0"] })), "TimedOut");
    assert.match(
      await outcomeOf(start(t, path, { env: { ...env, AQF_CREATE_KEY: "wrong" } })),
      /^AskFailed .*is not the key/,
    );
  });
}

test("Pydantic's own types come back as they went, and as the person changes them", () => {
  assert.equal(
    python([resolve("tests/packages/pydantic_types.py")], { env: { PYTHONPATH: PYTHON_LIBRARIES } }),
    "passed\n",
  );
});

test("the LangGraph example keeps its link when the node runs again, also after a bad reply", async (t) => {
  const running = start(t, inExamples("langgraph_interrupt.py"));
  const link = await running.link();
  const formId = python([
    "-c",
    "import sys, agent_question_forms as a; print(a.decode(sys.argv[1])['id'])",
    link,
  ]).trim();
  running.child.stdin.write("Just a moment\n");
  assert.equal(await running.link(1), link);
  running.child.stdin.end(`${JSON.stringify({ formId, given: { city: "Leeds", nights: "2" } })}\n`);
  assert.match((await running.finished).stdout, /2 nights in Leeds\n$/);
});

test("the chat page example shows a form, and its server gets a typed value", async (t) => {
  const page = await newPage(t, browser);
  await page.goto(await start(t, inExamples("chat-page/server.js"), { env: { PORT: "0" } }).link());
  await textBox(page, "City required").fill("Leeds");
  await textBox(page, "Nights required").fill("2");
  await press(page, "Send answers");
  await page.getByText("I will look for 2 nights in Leeds.").waitFor();
});

test("TypeScript infers the result, and a bundler for the browser finds nothing of Node", () => {
  writeFileSync(
    inExamples("inferred.ts"),
    `import { ask, link, read } from "agent-question-forms";
    import { z } from "zod";
    const Trip = z.object({ nights: z.int().default(1), stops: z.array(z.object({ city: z.string() })) });
    export const nights: number = (await ask(Trip, { prefill: { stops: [{}] } })).nights;
    export const city: string = read("", link(Trip, "", { id: "a" }), { into: Trip }).stops[0].city;
    export const formId: string = (await ask({ title: "T", questions: [] })).formId;
    // @ts-expect-error
    await ask(Trip, { prefill: { nights: "two" } });`,
  );
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
  const files = ["inferred.ts", "invoice.ts"].map(inExamples);
  run(resolve("node_modules/.bin/tsc"), [...flags, ...files], { cwd: app, stdio: "inherit" });
  const { outputFiles } = buildSync({ entryPoints: [files[0]], bundle: true, format: "esm", write: false });
  assert.match(outputFiles[0].text, /so it needs Node/);
});

const WITH_FILES = JSON.stringify(formOf({ type: "file", label: "Papers", description: "![Plan](plan.png)" }));
const FILE_PROGRAMS = {
  "files.py": `import json; from agent_question_forms import ask
print(json.dumps(ask(${WITH_FILES}, files="received", on_link=lambda link: print(link, flush=True))))`,
  "files.mjs": `import { ask } from "agent-question-forms";
console.log(JSON.stringify(await ask(${WITH_FILES}, { files: "received", onLink: console.log })));`,
};

for (const [name, program] of Object.entries(FILE_PROGRAMS)) {
  test(`${name}: ask shows a picture from disk, and saves the person's file`, async (t) => {
    folderOf({ [name]: program, "plan.png": png(9, 9) }, app);
    const [running, page] = [start(t, inApp(name)), await newPage(t, browser)];
    await page.goto(await running.link());
    await page.getByRole("img", { name: "Plan" }).waitFor();
    await choose(question(page, "Papers"), { "a.txt": "text" });
    await press(page, "Send answers");
    const [{ path }] = JSON.parse((await running.finished).stdout.split("\n")[1]).answers[0].files;
    assert.deepEqual([dirname(path), readFileSync(path, "utf8")], [inApp("received"), "text"]);
  });
}
