import assert from "node:assert/strict";
import { after, test } from "node:test";
import Ajv from "ajv";
import { aqf, fileOf, start } from "../support/aqf.js";
import { launch, newPage, press, textBox } from "../support/browser.js";
import { EVERY_TYPE, formOf, readJson, SAMPLE_FORMS, WITH_GROUPS } from "../support/forms.js";
import { connect, GENERATIONS } from "../support/mcp.js";

const browser = await launch();
after(() => browser.close());

const SAMPLES = [
  ...SAMPLE_FORMS.map(([, form]) => form),
  ...["design-interview", "visual-choice"].map((name) => readJson(`tests/forms/big/${name}.json`)),
  ...["budget", "draft-mail", "plan", "receipts"].map((name) => readJson(`tests/forms/correct/${name}.json`)),
  EVERY_TYPE,
  WITH_GROUPS,
];

for (const generation of GENERATIONS) {
  test(`${generation}: two forms are open at once, and a cancelled wait loses nothing`, async (t) => {
    const { client, call } = await connect(t, generation);
    const { tools } = await client.listTools();
    assert.deepEqual(
      tools.map(({ name }) => name),
      ["ask_questions", "wait_for_answers", "make_link", "read_answers"],
    );
    assert.doesNotMatch(JSON.stringify(tools), /"_meta"/);
    await assert.rejects(call("submit_answers", {}), /no tool submit_answers/);

    const first = await call("ask_questions", { form: formOf({}) });
    const second = await call("ask_questions", { form: formOf({ type: "yesno" }) });
    assert.equal((await call("wait_for_answers", { handle: first.handle, seconds: 0 })).status, "pending");
    await assert.rejects(call("wait_for_answers", { handle: first.handle }, { signal: AbortSignal.timeout(100) }));

    const waiting = call("wait_for_answers", { handle: first.handle });
    const page = await newPage(t, browser);
    await page.goto(second.url);
    await press(page, "Decline");
    await press(page, "Send refusal");
    await page.getByRole("heading", { name: "Thank you" }).waitFor();
    await page.goto(first.url);
    await textBox(page, "Q0").fill("Ja");
    await press(page, "Send answers");
    const answered = await waiting;
    assert.deepEqual([answered.status, answered.answers.answers[0].value], ["answered", "Ja"]);
    assert.deepEqual(await call("wait_for_answers", { handle: first.handle }), answered);
    assert.equal((await call("wait_for_answers", { handle: second.handle })).status, "declined");
  });

  test(`${generation}: links go out, pasted answers come in, and problems say what to mend`, async (t) => {
    const { call } = await connect(t, generation);
    const { link, formId } = await call("make_link", { form: JSON.stringify({ ...formOf({}), id: undefined }) });
    assert.match(link, /^https:\/\/forms\.example\/#z=/);
    const text = `Done: ${JSON.stringify({ formId, answers: [{ id: "q0", value: "x" }] })}`;
    assert.equal((await call("read_answers", { text, link })).answers.answers[0].value, "x");
    for (const [name, input, pointer] of [
      ["ask_questions", { form: formOf({ type: "slider" }) }, "/questions/0/type"],
      ["wait_for_answers", { handle: "none" }, "/handle"],
      ["make_link", { form: formOf({}), format: "short" }, "/format"],
      ["read_answers", { text: text.replace(formId, "other") }, "/form"],
    ]) {
      assert.equal((await call(name, input)).problems[0].pointer, pointer);
    }
  });
}

test("the server ends quietly when its input does", async () => {
  assert.deepEqual(await aqf(["mcp"]), { code: 0, stdout: "", stderr: "" });
});

test("the tools' schemas are small and plain, and every sample is taken in its own spelling too", async (t) => {
  const { client, call } = await connect(t, GENERATIONS[0]);
  const { tools } = await client.listTools();
  for (const tool of tools) {
    const json = JSON.stringify(tool, (_, schema) => {
      assert.ok(schema?.type !== "object" || Object.keys(schema.properties).length, "an object has no properties");
      assert.ok(schema?.type !== "array" || schema.items, "an array has no items");
      return schema;
    });
    assert.doesNotMatch(json, /"\$ref"|"(one|all|any)Of"|"type":\[/);
    assert.ok(Buffer.byteLength(json) < 5000, tool.name);
  }
  for (const form of [
    ...SAMPLES,
    formOf({ type: "multiselect", options: ["a", "b"], default: '["a"]', min: 1, showIf: { id: "", is: [] } }),
    { questions: [{ type: "choice", question: "Which?", header: "W", options: [{ label: "a" }] }] },
    { message: "Name?", requestedSchema: { type: "object", properties: { name: { type: "string" } } } },
  ]) {
    assert.equal((await call("make_link", { form })).status, "ready");
  }
});

/** `value` in the schema's types. With `fill`, each key that it lacks gets that function's value. */
function spelledFor(schema, value, fill) {
  if (schema.type === "array") return [value].flat().map((item) => spelledFor(schema.items, item, fill));
  if (schema.type === "string") return typeof value === "string" ? value : JSON.stringify(value);
  if (schema.type !== "object") return value;
  const given = typeof value === "string" ? { [Object.keys(schema.properties)[0]]: value } : value;
  const own = Object.entries(schema.properties).map(([key, inner]) => [
    key,
    key in given ? spelledFor(inner, given[key], fill) : fill?.(inner, key),
  ]);
  return { ...given, ...Object.fromEntries(own) };
}

test("a call in the schema's types, with every other key filled with an empty value, gives the form that was meant", async (t) => {
  const { client, call } = await connect(t, GENERATIONS[0]);
  const { inputSchema } = (await client.listTools()).tools.find(({ name }) => name === "make_link");
  const isValid = new Ajv({ strict: true }).compile(inputSchema);
  const empty = ({ type }) => ({ string: "", boolean: false, array: [] })[type];
  const blankItem = (schema) => (schema.items?.properties ? [spelledFor(schema.items, {}, blankItem)] : empty(schema));
  for (const form of SAMPLES) {
    const { link } = await call("make_link", { form });
    for (const fill of [undefined, empty, blankItem]) {
      const input = JSON.parse(JSON.stringify(spelledFor(inputSchema, { form }, fill)));
      assert.ok(isValid(input), JSON.stringify(isValid.errors));
      const result = await call("make_link", input);
      assert.equal(result.link, link, JSON.stringify([form.id, result.problems, result.warnings]));
    }
  }
  const linkFor = async (keys) => (await call("make_link", { form: formOf({ type: "number", ...keys }) })).link;
  assert.equal(await linkFor({ min: 0, max: 0, mustSum: 0, unit: "" }), await linkFor({}));
  assert.notEqual(await linkFor({ min: 0, max: 5, unit: "" }), await linkFor({ max: 5 }));
});

test("a wait whose every key is filled with 0 does not return at once", async (t) => {
  const { call } = await connect(t, GENERATIONS[0]);
  const { handle, url } = await call("ask_questions", { form: formOf({}) });
  const waiting = call("wait_for_answers", { handle, seconds: 0, attempt: 0 });
  assert.equal((await call("wait_for_answers", { handle, seconds: 0.05 })).status, "pending");
  const body = JSON.stringify({ formId: "f", given: { q0: "x" } });
  await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
  assert.equal((await waiting).status, "answered");
});

test("read_answers finds a form by its id, also one that was corrected since", async (t) => {
  const { call } = await connect(t, GENERATIONS[0]);
  const { link } = await call("make_link", { form: formOf({ type: "yesno" }), format: "" });
  await call("make_link", { form: formOf({ type: "number" }) });
  await call("make_link", { form: { ...formOf({}), id: "later" } });
  const pasted = (value) => JSON.stringify({ formId: "f", answers: [{ id: "q0", value }] });
  for (const [value, more] of [["7"], [true, { link: "", form: { title: "" } }], [true, { link, form: null }]]) {
    assert.equal((await call("read_answers", { text: pasted(value), ...more })).answers.answers[0].value, value);
  }
  assert.equal((await call("read_answers", { text: pasted("seven") })).status, "error");
  assert.notEqual((await call("read_answers", { text: "Thanks!" })).problems[0].code, "bad_argument");
});

test("no two waits need be alike", async (t) => {
  const { call } = await connect(t, GENERATIONS[0]);
  const { handle } = await call("ask_questions", { form: formOf({}) });
  const wait = (attempt) => call("wait_for_answers", { handle, seconds: "0.01", attempt }, { timeout: 20_000 });
  assert.deepEqual([(await wait()).attempt, (await wait(2)).attempt, (await wait(2)).attempt], [2, 3, 4]);
});

const HELLO = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
const linesOf = (...calls) =>
  [
    { id: 0, method: "initialize", params: HELLO },
    { method: "notifications/initialized" },
    ...calls.map(([name, form], at) => ({ id: at + 1, method: "tools/call", params: { name, arguments: { form } } })),
  ]
    .map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`)
    .join("");

test("a request with half an emoji gets an error, and the next one its result", async (t) => {
  const { call } = await connect(t, GENERATIONS[1]);
  const halved = { ...formOf({}), title: "Party 🎉".slice(0, -1) };
  await assert.rejects(call("make_link", { form: halved }), /half an emoji/);
  assert.equal((await call("make_link", { form: formOf({}) })).status, "ready");
});

test("where nothing may listen, the cause and the other ways to ask are named", async () => {
  // The tightest limit on open files under which the command still starts leaves none for a socket.
  async function firstFailure(args, input) {
    for (let files = 4; files < 30; files++) {
      const wrapper = ["/bin/sh", "-c", `ulimit -n ${files}; exec "$0" "$@"`];
      const { stdout, stderr } = await start(args, { wrapper, input }).finished;
      if (/cannot be served/.test(stdout + stderr)) return stdout + stderr;
    }
  }
  assert.match(await firstFailure(["ask", fileOf(formOf({})), "--no-open", "--timeout", "0"]), /sandbox.*aqf link/);
  const calls = linesOf(["make_link", formOf({})], ["ask_questions", formOf({})]);
  const replies = await firstFailure(["mcp", "--no-open"], calls);
  assert.match(replies, /Use make_link instead/);
  assert.match(replies, /"status":"ready"/);
});
