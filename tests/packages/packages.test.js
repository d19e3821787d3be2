import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { MockLanguageModelV3 } from "ai/test";
import Ajv from "ajv";
import { aqf, fileOf } from "../support/aqf.js";
import { formOf, readJson, SAMPLE_FORMS } from "../support/forms.js";
import { HEAVY_IMPORTS } from "../support/heavy-inputs.js";
import {
  archives,
  BARE_ENV,
  exampleWith,
  installWithNpm,
  installWithPip,
  inVenv,
  PYTHON_LIBRARIES,
  run,
} from "../support/packages.js";
import { scratch } from "../support/scratch.js";
import { openForm, prepare } from "../support/site.js";

const BASE = "https://forms.example";
const WITHOUT_ID = { ...formOf({ required: true }), id: undefined };

const app = installWithNpm();
function fileInApp(name, content) {
  writeFileSync(join(app, name), content);
  return join(app, name);
}
const library = await import(fileInApp("library.mjs", 'export * from "agent-question-forms";'));

const { venv, python } = installWithPip();

/** Each takes calls as `[name, ...arguments]`, and gives `{value}` or `{problems, message}` for each. */
const PACKAGES = {
  npm: (calls) =>
    calls.map(([name, ...given]) => {
      try {
        return { value: library[name](...given) };
      } catch (error) {
        assert.ok(error instanceof library.FormError, error);
        return { problems: error.problems, message: error.message };
      }
    }),
  python: (calls) => JSON.parse(python([resolve("tests/packages/python_bridge.py")], { input: JSON.stringify(calls) })),
};

const places = (problems) => problems?.map(({ code, pointer }) => ({ code, pointer }));
const vectors = (name) => readJson(`tests/vectors/${name}.json`);

for (const [name, callAll] of Object.entries(PACKAGES)) {
  const call = (...one) => callAll([one])[0];

  test(`${name}: a link opens, and its answers are read`, async (t) => {
    const link = call("link", WITHOUT_ID, `${BASE}/`).value;
    assert.match(link, /^https:\/\/forms\.example\/#z=/);
    const page = await openForm(t, link.split("#")[1]);
    await page.getByRole("textbox", { name: "Q0" }).fill("Grüße 😀");
    const answers = await prepare(page);
    for (const form of [link, WITHOUT_ID]) {
      assert.deepEqual(call("read", `Here: ${JSON.stringify(answers)} Thanks!`, form).value, answers);
    }
    assert.equal(answers.answers[0].value, "Grüße 😀");
    assert.match(call("read", link, answers).message, /swapped/);
    assert.match(call("link", BASE, WITHOUT_ID).message, /^\/base: After the form/);
    assert.match(call("link", link, `${BASE}/a/index.html`).value, /\/a\/index\.html#z=/);
  });

  test(`${name}: half an emoji in the prose is no error, and costly input leaves the library working`, () => {
    const form = formOf({});
    const message = `Thanks \ud83d ${JSON.stringify({ formId: form.id, given: { q0: "x" } })}`;
    const [costly, oversized, misspelt, read] = callAll([
      ["link", HEAVY_IMPORTS["a long name above many keys"](10), BASE],
      ["read", message + " ".repeat(7_000_000), form],
      ["link", formOf({ requierd: true }), BASE],
      ["read", message, form],
    ]);
    assert.deepEqual(
      [costly, oversized, misspelt].map(({ problems }) => problems[0].code),
      ["too_long", "too_large", "unknown_key"],
    );
    assert.equal(read.value.answers[0].value, "x");
  });

  test(`${name}: definitions and links agree with the vectors`, () => {
    const cases = [...vectors("definitions"), ...vectors("links")];
    const inputs = cases.map(({ text, definition }) => text ?? JSON.stringify(definition));
    const [decoded, checked] = ["decode", "check"].map((name) => callAll(inputs.map((input) => [name, input])));
    const standard = callAll(cases.map(({ form }) => ["decode", form ?? ""]));
    const mended = [];
    for (const [index, { name, form, problems }] of cases.entries()) {
      const report = checked[index].value;
      assert.deepEqual(decoded[index].problems ?? [], report.problems, name);
      if (form) assert.deepEqual([report.problems, decoded[index].value], [[], standard[index].value], name);
      else if (!isDeepStrictEqual(places(report.problems), problems)) {
        // As `aqf` does, the packages mend some of what the page refuses. They find no other place, and never keep silent.
        const isKnown = ({ pointer }) => problems.some((known) => known.pointer === pointer);
        assert.ok(report.problems.every(isKnown) && report.problems.length + report.warnings.length > 0, name);
        mended.push(name);
      }
    }
    assert.ok(mended.length < cases.length / 20, `${mended}`);
  });

  test(`${name}: pasted answers agree with the vectors`, () => {
    const { definition, cases } = vectors("pasted");
    const outcomes = callAll(cases.map((one) => ["read", one.pasted, one.definition ?? definition]));
    for (const [index, { value, problems }] of outcomes.entries()) {
      assert.deepEqual(value ?? places(problems), cases[index].answers ?? cases[index].problems, cases[index].name);
    }
  });

  test(`${name}: results are those of the command, and errors carry their problems`, async () => {
    const [, form] = SAMPLE_FORMS[0];
    for (const format of ["packed", "plain", "json"]) {
      const { stdout } = await aqf(["link", fileOf(form), "--base", BASE, "--format", format]);
      assert.deepEqual(
        callAll([
          ["link", form, BASE, format],
          ["decode", stdout],
        ]),
        [{ value: stdout.trim() }, { value: JSON.parse((await aqf(["decode", stdout])).stdout) }],
      );
    }
    const bad = formOf({ type: "slider", colour: 1 });
    assert.deepEqual(call("check", bad).value, JSON.parse((await aqf(["check", "--json", fileOf(bad)])).stdout));
    const refused = callAll([
      ["link", bad, BASE],
      ["link", form, "forms.example"],
      ["link", form, BASE, "short"],
      ["link", null, BASE],
    ]);
    assert.deepEqual(
      refused.map(({ problems }) => problems[0].pointer),
      ["/questions/0/type", "/base", "/format", ""],
    );
    assert.match(refused[0].message, /^\/questions\/0\/type: .*radio/);
  });
}

test("the tool is the same in both, and needs a title and questions", () => {
  const { inputSchema, ...rest } = library.tool;
  const inPython = python(["-c", "import json, agent_question_forms as a; print(json.dumps(a.tool))"]);
  assert.deepEqual(JSON.parse(inPython), { ...rest, input_schema: inputSchema });
  const fits = new Ajv().compile(inputSchema);
  assert.ok(fits(formOf({})));
  assert.ok(!fits({ title: "T" }));
});

test("what is neither text nor data is a TypeError in both, and the command too knows swapped arguments", async () => {
  const [form, reply] = [formOf({}), { formId: formOf({}).id, answers: [{ id: "q0", value: "x" }] }];
  assert.throws(() => library.read(Buffer.from(JSON.stringify(reply)), form), /TypeError: .*Buffer/);
  assert.throws(() => library.link(Promise.resolve(form), BASE), /TypeError: .*Promise/);
  assert.throws(() => python(["-c", "import agent_question_forms as a; a.check(b'{}')"]), /TypeError: .*bytes/);
  assert.match((await aqf(["read", fileOf(form), "--form", fileOf(reply)])).stderr, /swapped/);
});

test("programs written for the released packages still run", () => {
  const frozen = (name) => resolve("tests/fixtures/v1-packages", name);
  const inNode = run("node", [fileInApp("program.mjs", readFileSync(frozen("program.js")))]);
  assert.deepEqual([inNode, python([frozen("program.py")])], ["passed\n", "passed\n"]);
});

test("the manual's first example runs", () => {
  const script = `import builtins, json, agent_question_forms as a
builtins.input = lambda prompt: json.dumps({"formId": a.decode(prompt)["id"], "answers": [{"id": "coming", "value": True}]})
${exampleWith("input(")}`;
  assert.equal(python(["-c", script]).trim(), "[{'id': 'coming', 'label': 'Coming?', 'value': True}]");
});

function assertMendedLink(text) {
  assert.ok(text.startsWith(`${BASE}/#`), text);
  assert.deepEqual(library.decode(text).questions, WITHOUT_ID.questions);
}

test("the manual's example runs as a tool in Pydantic AI", () => {
  writeFileSync(join(venv, "example.py"), exampleWith("pydantic_ai"));
  assertMendedLink(
    python([resolve("tests/packages/pydantic_ai_run.py")], {
      env: { PYTHONPATH: `${venv}:${PYTHON_LIBRARIES}` },
    }).trim(),
  );
});

test("the manual's example runs as a tool in the Vercel AI SDK", async () => {
  symlinkSync(resolve("node_modules/ai"), join(app, "node_modules/ai"));
  const example = await import(fileInApp("example.mjs", exampleWith("generateText")));
  const reply = (unified, part) => ({
    content: [part],
    finishReason: { unified },
    usage: { inputTokens: {}, outputTokens: {} },
    warnings: [],
  });
  // It mends a refused form, and then a misspelt key.
  const model = new MockLanguageModelV3({
    async doGenerate({ prompt, tools }) {
      const { value = {} } = prompt.at(-1).content[0].output ?? {};
      const told = JSON.stringify(value);
      const isWarned = told.includes("requird");
      if (value.warnings && !isWarned) return reply("stop", { type: "text", text: value.link });
      const type = isWarned || told.includes("/questions/0/type") ? "text" : "slider";
      const question = { type, [isWarned ? "required" : "requird"]: true };
      const input = JSON.stringify({ ...formOf(question), id: undefined });
      return reply("tool-calls", { type: "tool-call", toolCallId: `${prompt.length}`, toolName: tools[0].name, input });
    },
  });
  assertMendedLink((await example.run(model, "Ask me.")).text);
  // The example's own use of the types is checked with it.
  const typed = `${exampleWith("generateText").replace("(model, prompt)", "(model: string, prompt: string)").replace("(form)", "(form: object)")}
    import "agent-question-forms/element";
    document.createElement("aqf-form").addEventListener("answers", (event) => event.detail.answers[0].value);
    // @ts-expect-error
    link({}, "", "short");`;
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
  run(resolve("node_modules/.bin/tsc"), [...flags, fileInApp("typed.mts", typed)], { cwd: app, stdio: "inherit" });
});

const LAUNCHERS = {
  npx: ["npx", "--yes", ...archives(".tgz").flatMap((archive) => ["--package", archive]), "aqf"],
  uvx: [inVenv("uvx"), "--offline", "--python", inVenv("python"), "--from", ...archives(".whl"), "aqf"],
};

for (const [name, [command, ...args]] of Object.entries(LAUNCHERS)) {
  test(`${name} runs aqf mcp from the files`, async (t) => {
    const client = new Client({ name: "test", version: "1" });
    const server = { command, args: [...args, "mcp", "--base", BASE], env: BARE_ENV, cwd: scratch(), stderr: "ignore" };
    await client.connect(new StdioClientTransport(server));
    t.after(() => client.close());
    const { structuredContent } = await client.callTool({ name: "make_link", arguments: { form: WITHOUT_ID } });
    assertMendedLink(structuredContent.link);
  });
}

test("npm's command passes on exit codes and signals, and no package has an install script", async () => {
  const command = join(app, "node_modules/.bin/aqf");
  const asking = (...more) => spawn(command, ["ask", fileOf(WITHOUT_ID), "--no-open", ...more], { env: BARE_ENV });
  assert.deepEqual(await once(asking("--timeout", "0"), "close"), [4, null]);
  const waiting = asking();
  await once(waiting.stderr, "data");
  waiting.kill("SIGTERM");
  // Its pipes close only once the binary has ended too.
  assert.deepEqual(await once(waiting, "close"), [null, "SIGTERM"]);
  assert.doesNotMatch(readFileSync(join(app, "package-lock.json"), "utf8"), /hasInstallScript/);
});

test("the library names no other package, the wheel has the licence, and the source says that it is no package", () => {
  const manifest = readJson(join(app, "node_modules/agent-question-forms/package.json"));
  assert.deepEqual(
    Object.keys(manifest).filter((key) => /dependencies/i.test(key)),
    [],
  );
  const listFiles =
    "from importlib import metadata as m; print(m.files('agent-question-forms'), m.requires('agent-question-forms'))";
  assert.match(python(["-c", listFiles]), /licenses\/LICENSE.* None$/m);

  // As npm packs a git URL.
  const source = scratch();
  run("npm", ["pack", "--pack-destination", source]);
  const cwd = installWithNpm(readdirSync(source).map((name) => join(source, name)));
  assert.throws(() => run("node", ["-e", 'import("agent-question-forms")'], { cwd }), /Install the two .tgz archives/);
});
