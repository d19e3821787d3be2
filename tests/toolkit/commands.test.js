import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { aqf, fileOf } from "../support/aqf.js";
import { BASE_FORM, formOf, SAMPLE_FORMS } from "../support/forms.js";

const BASE = ["--base", "https://forms.example/"];
const ACCENTED = formOf({ label: "Größe für café?" });
const answersTo = (formId, value, more) => JSON.stringify({ formId, answers: [{ id: "q0", value }], ...more }, null, 2);
const checked = async (form) => JSON.parse((await aqf(["check", form, "--json"])).stdout);
const named = (problems) => problems.map(({ code, pointer }) => `${code} ${pointer}`.trim());

test("link, then decode, gives the form back in each format, from a file, stdin or a link", async () => {
  for (const [format, start] of [[], ["plain", "id="], ["json", "%7B"]]) {
    const flags = [...BASE, ...(format ? ["--format", format] : [])];
    const made = await aqf(["link", fileOf(BASE_FORM), ...flags]);
    assert.deepEqual([made.code, made.stderr], [0, ""]);
    assert.ok(made.stdout.startsWith(`https://forms.example/#${start ?? "z="}`), made.stdout);
    assert.deepEqual(JSON.parse((await aqf(["decode", made.stdout.trim()])).stdout), BASE_FORM);
    assert.deepEqual(await aqf(["link", "-", ...flags], { input: made.stdout }), made);
  }
});

test("the base comes from the flag, else the environment, else the local site with a notice", async () => {
  const [file, env] = [fileOf(BASE_FORM), { AQF_BASE_URL: "https://env.example" }];
  assert.match((await aqf(["link", file, ...BASE], { env })).stdout, /^https:\/\/forms\.example\/#/);
  assert.match((await aqf(["link", file], { env })).stdout, /^https:\/\/env\.example\/#/);
  const local = await aqf(["link", file]);
  assert.match(local.stdout + local.stderr, /^http:\/\/127\.0\.0\.1:8787\/#.*local site/s);
});

test("a long link gets a warning, and a QR code stays off stdout", async () => {
  const long = await aqf([
    "link",
    fileOf({ ...BASE_FORM, description: "x".repeat(1900) }),
    ...BASE,
    "--format",
    "plain",
  ]);
  assert.match(long.stderr, /too long for Discord \(2000\)/);
  assert.doesNotMatch(long.stderr, /Slack/);
  const { stdout, stderr } = await aqf(["link", fileOf(BASE_FORM), ...BASE, "--qr"]);
  assert.deepEqual([stdout.split("\n").length, stderr.includes("█")], [2, true]);
});

test("a form without an id gets a new one each time, and its answers are still read", async () => {
  const file = fileOf({ ...formOf({}), id: undefined });
  const newId = async () => JSON.parse((await aqf(["decode", (await aqf(["link", file])).stdout])).stdout).id;
  const id = await newId();
  assert.notEqual(id, await newId());
  assert.equal(JSON.parse((await aqf(["read", answersTo(id, "x"), "--form", file])).stdout).formId, id);
});

test("check lists every problem and warning", async () => {
  const file = fileOf(formOf({ type: "slider" }, { type: "radio" }, { "colour\u001b[2J": "red" }));
  const { problems, warnings } = await checked(file);
  assert.deepEqual(named(problems), ["unknown_type /questions/0/type", "missing /questions/1/options"]);
  assert.equal(warnings[0].code, "unknown_key");
  const [misspelt] = (await checked(fileOf(formOf({ requird: true })))).problems;
  assert.match(misspelt.message, /"requird".*"required"/);
  const { code, stdout } = await aqf(["check", file]);
  assert.deepEqual([code, stdout.trim().split("\n").length, stdout.includes("\u001b")], [1, 3, false]);
  for (const [name, form] of SAMPLE_FORMS) assert.deepEqual((await checked(fileOf(form))).problems, [], name);
});

test("read finds answers in chat text; a refusal exits 3, damage 1 and wrong usage 2", async () => {
  const read = (input, form = fileOf(formOf({ required: true }))) => aqf(["read", "-", "--form", form], { input });
  const found = await read(`Here {you} go:\n\`\`\`json\n${answersTo("f", "x")}\n\`\`\`\nThanks!`);
  assert.deepEqual(JSON.parse(found.stdout), {
    formId: "f",
    title: "T",
    answers: [{ id: "q0", label: "Q0", value: "x" }],
  });
  assert.equal((await read(answersTo("f", "", { status: "declined" }))).code, 3);
  const wrong = await read(answersTo("g", "x"));
  assert.deepEqual([wrong.code, wrong.stdout], [1, ""]);
  assert.match(wrong.stderr, /wrong_form/);
  assert.deepEqual([(await read("", "-")).code, (await aqf(["link"])).code], [2, 2]);
});

test("files as people save them give the same result, or a message that names the cause", async () => {
  const cases = [
    [JSON.stringify(ACCENTED, null, 2), (file) => aqf(["link", file, ...BASE])],
    [answersTo("f", "Süß"), (file) => aqf(["read", file, "--form", fileOf(ACCENTED)])],
  ];
  for (const [text, run] of cases) {
    const clean = await run(fileOf(text));
    assert.equal(clean.code, 0);
    for (const saved of [`\ufeff${text}`, `${text}\n`.replaceAll("\n", "\r\n")])
      assert.deepEqual(await run(fileOf(saved)), clean);
    for (const bytes of [Buffer.from(`\ufeff${text}`, "utf16le"), Buffer.from(text, "latin1")]) {
      assert.match((await run(fileOf(bytes))).stderr, /not UTF-8/);
    }
  }
  assert.match((await aqf(["link", "missing.json"])).stderr, /missing\.json cannot be read/);
});

test("endless and oversized input is refused within 256 MB", async () => {
  const bomb = `#z=${gzipSync(Buffer.alloc(300 << 20, " ")).toString("base64url")}&end`;
  const oversized = [{ ...BASE_FORM, filler: "x".repeat(1 << 20) }, `[${"{},".repeat(1_900_000)}{}]`, bomb].map(fileOf);
  for (const file of [...(process.platform === "win32" ? [] : ["/dev/zero"]), ...oversized]) {
    const wrapper = process.platform === "linux" ? ["/bin/sh", "-c", 'ulimit -v 262144; exec "$@"', "sh"] : [];
    const { stdout } = await aqf(["check", file, "--json"], { wrapper });
    assert.deepEqual(named(JSON.parse(stdout).problems), ["too_large"], file);
  }
});

test("the examples in the help and the skill are valid forms, and completions name the commands", async () => {
  const skill = (await aqf(["skill"])).stdout;
  assert.equal(skill, readFileSync("toolkit/cli/skills/ask-with-forms/SKILL.md", "utf8"));
  for (const text of [skill, (await aqf(["--help"])).stdout]) {
    assert.deepEqual((await checked(fileOf(/\{"title".*?\}\]\}/s.exec(text)[0]))).problems, []);
  }
  assert.match((await aqf(["completions", "bash"])).stdout, /ask wait link file check decode read mcp hook chat serve/);
});

test("check reads fenced JSON after a sentence, and names YAML and comments", async () => {
  const json = JSON.stringify(BASE_FORM, null, 2);
  assert.deepEqual((await checked(fileOf(`Here it is:\n\`\`\`json\n${json}\n\`\`\`\n`))).problems, []);
  assert.match((await checked(fileOf("title: T\nquestions:\n  - label: A\n"))).problems[0].message, /YAML/);
  assert.match((await checked(fileOf(json.replace("{", "{ // scope")))).problems[0].message, /comment/i);
});

test("a form near 1 MiB gets one verdict from check, link and decode", async () => {
  const padded = (bytes) => ({ ...BASE_FORM, description: "x".repeat(bytes) });
  const form = padded(2 ** 20 - JSON.stringify(padded(0)).length);
  const link = await aqf(["link", fileOf(form), ...BASE]);
  const decoded = await aqf(["decode", fileOf(link.stdout)]);
  assert.deepEqual(JSON.parse(decoded.stdout), form);
  assert.deepEqual((await checked(fileOf(decoded.stdout))).problems, []);
});

test("check says when the page would refuse what it has converted", async () => {
  const codes = async (form) =>
    JSON.parse((await aqf(["check", fileOf(form), "--json"])).stdout).warnings.map((w) => w.code);
  assert.deepEqual(await codes({ id: "f", title: "T", questions: [{ id: "a", text: "A?", options: ["x"] }] }), [
    "converted",
  ]);
  assert.deepEqual(await codes({ title: "T", questions: [{ id: "a", type: "text", label: "A?" }] }), ["missing"]);
});

test("file holds no network code, and never writes over its own form", async () => {
  const form = fileOf(formOf({}));
  const { stdout } = await aqf(["file", form]);
  assert.match(stdout, /^<!doctype html>/);
  assert.doesNotMatch(stdout, /fetch\(|XMLHttpRequest|WebSocket|sendBeacon|import\(/);
  assert.equal((await aqf(["file", form, "--output", form])).code, 1);
  assert.equal((await aqf(["check", form])).code, 0);
});
