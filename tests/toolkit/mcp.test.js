import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Client as SecondClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as SecondTransport } from "@modelcontextprotocol/client/stdio";
import { Client as FirstClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as FirstTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { AQF, aqf } from "../support/aqf.js";
import { launch, newPage, press, textBox } from "../support/browser.js";
import { formOf } from "../support/forms.js";

const browser = await launch();
after(() => browser.close());

const SERVER = { command: AQF, args: ["mcp", "--no-open", "--base", "https://forms.example"] };
const ME = { name: "test", version: "1" };

const GENERATIONS = {
  async "2025-11-25"() {
    const client = new FirstClient(ME);
    await client.connect(new FirstTransport(SERVER));
    return { client, callTool: (call, options) => client.callTool(call, undefined, options) };
  },
  async "2026-07-28"() {
    const client = new SecondClient(ME, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    await client.connect(new SecondTransport(SERVER));
    assert.equal(client.getNegotiatedProtocolVersion(), "2026-07-28");
    return { client, callTool: (call, options) => client.callTool(call, options) };
  },
};

async function connect(t, generation) {
  const { client, callTool } = await GENERATIONS[generation]();
  t.after(() => client.close());
  async function call(name, input, options) {
    const { structuredContent, content, isError = false } = await callTool({ name, arguments: input }, options);
    assert.deepEqual([JSON.parse(content[0].text), isError], [structuredContent, structuredContent.status === "error"]);
    return structuredContent;
  }
  return { client, call };
}

for (const generation of Object.keys(GENERATIONS)) {
  test(`${generation}: two forms are open at once, and a cancelled wait loses nothing`, async (t) => {
    const { client, call } = await connect(t, generation);
    const { tools } = await client.listTools();
    assert.deepEqual(
      tools.map(({ name }) => name),
      ["ask_questions", "wait_for_answers", "make_link", "read_answers"],
    );
    assert.doesNotMatch(JSON.stringify(tools), /"\$ref"|"(any|one|all)Of"|"type":\[/);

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
      ["read_answers", { text }, "/form"],
    ]) {
      assert.equal((await call(name, input)).problems[0].pointer, pointer);
    }
  });
}

test("the server ends quietly when its input does", async () => {
  assert.deepEqual(await aqf(["mcp"]), { code: 0, stdout: "", stderr: "" });
});
