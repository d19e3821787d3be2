import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { aqf } from "../support/aqf.js";
import { onFullDisk } from "../support/files.js";
import { formOf } from "../support/forms.js";
import { eventually } from "../support/scratch.js";
import { startServer } from "../support/server.js";

const OPTIONS = ["a", { value: "b", label: "Bé" }];

test("files have the agreed names, keys and types, and are private", async (t) => {
  const server = await startServer(t);
  const types = ["text", "textarea", "radio", "multiselect", "select", "yesno"];
  const form = await server.create(
    formOf(...types.map((type, at) => (at > 1 && at < 5 ? { type, options: OPTIONS, other: true } : { type }))),
  );
  const values = [
    "x",
    { value: "", note: "later" },
    { value: "", other: "own" },
    { value: ["b"], other: "a" },
    "b",
    false,
  ];
  const { answer_id } = (await form.answer(values, { comment: "Thanks" })).json;
  const [[stored], [response]] = [server.stored("forms"), server.stored("answers")];
  const ids = stored.questions.map(({ id }) => id);

  assert.deepEqual(Object.keys(stored), [
    "id",
    "title",
    "description",
    "admin_email",
    "admin_token",
    "created_at",
    "questions",
  ]);
  assert.match(`${stored.id} ${answer_id} ${ids[5]}`, /^form_[0-9a-f]{13} ans_[0-9a-f]{13} q_\d{10}_5$/);
  assert.deepEqual(
    stored.questions.map(({ type }) => type),
    ["text", "textarea", "single_choice", "multiple_choice", "dropdown", "yesno"],
  );
  assert.deepEqual([stored.questions[2].options, stored.questions[2].allow_free_text], [["a", "b"], true]);
  assert.deepEqual(Object.keys(response), [
    "answer_id",
    "form_id",
    "respondent_name",
    "respondent_email",
    "submitted_at",
    "answers",
    "details",
  ]);
  assert.deepEqual(Object.values(response.answers), ["x", "", "own", ["b", "a"], "b", "false"]);
  assert.deepEqual(response.details, {
    comment: "Thanks",
    questions: { [ids[1]]: { note: "later" }, [ids[2]]: { other: "own" }, [ids[3]]: { other: "a" } },
  });
  for (const path of ["", "answers", `forms/${form.id}.json`, `answers/${form.id}_${answer_id}.json`]) {
    assert.equal(statSync(join(server.data, path)).mode & 0o077, 0, path);
  }
  assert.match(readFileSync(join(server.data, ".htaccess"), "utf8"), /Require all denied/);
  assert.deepEqual((await form.read("answers.json")).json.responses, [response]);
});

test("a retried request stores once, even across a restart; a second answer stores again", async (t) => {
  const server = await startServer(t);
  const form = await server.create(formOf({}));
  const body = { respondent_name: "R", answers: [{ id: form.question_ids.q0, value: "x" }] };
  const send = (to, key) => to.call("POST", `${form.path}/answers`, body, { "idempotency-key": key });
  await Promise.all([1, 2, 3, 4].map(() => send(server, "one")));
  await server.run.kill();
  const restarted = await startServer(t, { data: server.data });
  assert.deepEqual([(await send(restarted, "one")).status, server.stored("answers").length], [201, 1]);
  await send(restarted, "two");
  assert.equal(server.stored("answers").length, 2);
});

test("a start clears what a crash left behind, but not what another server is writing", async (t) => {
  const { data, run } = await startServer(t);
  const incoming = join(data, ".incoming");
  writeFileSync(join(incoming, "half"), "{");
  const second = await startServer(t, { data });
  assert.deepEqual(readdirSync(incoming), ["half"]);
  await Promise.all([run.kill(), second.run.kill()]);
  await startServer(t, { data });
  assert.deepEqual(readdirSync(incoming), []);
});

test("a corrupt file is reported and hides nothing else", async (t) => {
  const server = await startServer(t);
  const [form, broken] = [await server.create(formOf({})), await server.create(formOf({}))];
  await form.answer(["x"]);
  const corrupt = `answers/${form.id}_ans_1.json`;
  writeFileSync(join(server.data, corrupt), '{"answer_id": "an');
  writeFileSync(join(server.data, `forms/${broken.id}.json`), "");
  const { json } = await form.read("answers.json");
  assert.deepEqual([json.unreadable, json.responses.length], [[corrupt], 1]);
  assert.ok((await form.read("admin")).text.includes(corrupt));
  assert.equal((await form.read("answers.csv")).headers["aqf-unreadable-files"], "1");
  assert.equal((await server.call("GET", broken.path)).json.error, "corrupt_form");
});

/** 50 clients send 40 answers each. Gives the values that were acknowledged. */
async function load(form, onAcknowledged = () => {}) {
  const acknowledged = [];
  const client = async (_, number) => {
    for (let round = 0; round < 40; round++) {
      const value = `${number}-${round}-${"x".repeat(5000)}`;
      const reply = await form.answer([value]).catch(() => {});
      if (reply?.status !== 201) return;
      onAcknowledged(acknowledged.push(value));
    }
  };
  await Promise.all(Array.from({ length: 50 }, client));
  return acknowledged;
}

const storedValues = (server) => new Set(server.stored("answers").map(({ answers }) => Object.values(answers)[0]));

test("2,000 submissions from 50 clients give 2,000 whole files", async (t) => {
  const server = await startServer(t);
  const acknowledged = await load(await server.create(formOf({ type: "textarea" })));
  const stored = storedValues(server);
  assert.deepEqual(
    [server.stored("answers").length, acknowledged.filter((value) => stored.has(value)).length],
    [2000, 2000],
  );
});

test("after kill -9 under load, every acknowledged answer and edit is there and no file is partial", async (t) => {
  const server = await startServer(t);
  const form = await server.create(formOf({ type: "textarea" }));
  let edits = 0;
  async function keepEditing() {
    const edit = (definition) => Object.assign(definition, { title: `${edits + 1}`, description: "x".repeat(50_000) });
    while (await form.edit(edit).catch(() => false)) edits++;
  }
  const killLater = (count) => count >= 300 && edits >= 3 && server.run.kill();
  const [acknowledged] = await Promise.all([load(form, killLater), keepEditing()]);
  const [{ title, revision }] = server.stored("forms");
  assert.ok([edits, edits + 1].includes(Number(title)), `${title} after ${edits} acknowledged edits`);
  assert.equal(revision, Number(title) + 1);
  const stored = storedValues(server);
  assert.ok(acknowledged.length >= 300 && acknowledged.length < 2000);
  assert.ok(acknowledged.every((value) => stored.has(value)));
  await startServer(t, { data: server.data });
  assert.deepEqual(readdirSync(join(server.data, ".incoming")), []);
});

test("a write that fails is never reported as success", async (t) => {
  const server = await startServer(t, { wrapper: onFullDisk(4) });
  const form = await server.create(formOf({ type: "textarea" }));
  const cut = await form.answer(["x".repeat(9000)]);
  assert.deepEqual([cut.status, cut.json.error, server.stored("answers")], [500, "storage", []]);
  rmSync(join(server.data, "answers"), { recursive: true });
  assert.equal((await form.answer(["x"])).status, 500);
  mkdirSync(join(server.data, "answers"));
  assert.equal((await form.answer(["x"])).status, 201);
});

test("on a full disk it starts, so that a form can be exported and deleted", async (t) => {
  const first = await startServer(t);
  const form = await first.create(formOf({}));
  await form.answer(["kept"]);
  await first.run.kill();
  rmSync(join(first.data, ".htaccess"));
  const wrapper = onFullDisk(0);
  const full = await startServer(t, { data: first.data, port: new URL(first.origin).port, wrapper });
  await eventually(() => full.run.stderr.includes("nichts speichern"));
  assert.match((await form.read("answers.csv")).text, /"kept"/);
  assert.equal((await form.manage("DELETE", "")).status, 204);
});

test("no response outlives its form, with two servers on one folder", async (t) => {
  const server = await startServer(t);
  const [form, second] = [
    await server.create(formOf({ type: "textarea" })),
    await startServer(t, { data: server.data }),
  ];
  let deletion;
  await load(form, (count) => {
    if (count === 100) deletion = second.call("DELETE", `${form.path}?token=${form.admin_token}`);
  });
  assert.equal((await deletion).status, 204);
  assert.deepEqual([server.stored("forms"), server.stored("answers")], [[], []]);
});

test("files as PHP writes them give the clean result", async (t) => {
  const server = await startServer(t, { args: ["--lang", "en"] });
  const form = await server.create(formOf({ type: "radio", options: ["a", "b"], other: true }));
  const { answer_id } = (await form.answer(["b"])).json;
  const clean = (await server.call("GET", `${form.path}/form.json`)).json;
  const [[stored], [response]] = [server.stored("forms"), server.stored("answers")];
  Object.assign(stored.questions[0], { options: { 0: "a", 2: "b" }, allow_free_text: 1 });
  writeFileSync(join(server.data, `forms/${form.id}.json`), JSON.stringify(stored));
  const numbered = JSON.stringify({ ...response, submitted_at: 1700000000 });
  writeFileSync(join(server.data, `answers/${form.id}_${answer_id}.json`), numbered);
  assert.deepEqual((await server.call("GET", `${form.path}/form.json`)).json, clean);
  assert.match((await form.read("answers.csv")).text, /"2023-11-14 22:13:20","R","","b"/);
});

test("the command and the builder's import read a form's file as its definition", async (t) => {
  const server = await startServer(t);
  const form = await server.create(formOf({ type: "radio", options: OPTIONS, other: true }, {}));
  const [path, definition] = [join(server.data, `forms/${form.id}.json`), (await form.read("form.json")).json];
  assert.equal((await aqf(["decode", path])).stdout, (await aqf(["decode", JSON.stringify(definition)])).stdout);
  assert.equal((await aqf(["check", path])).stdout, "The form is valid.\n");
  const { json } = await server.call("POST", "/check", { form: readFileSync(path, "utf8") });
  assert.deepEqual([json.form, json.warnings], [definition, []]);
});

test("very long responses spread over more pages of results", async (t) => {
  const server = await startServer(t);
  const form = await server.create(formOf({ type: "textarea" }));
  for (const letter of "abc") await form.answer([letter.repeat(1_500_000)]);
  const lettersOn = async (page) => (await form.read("admin", `&page=${page}`)).text.match(/"([abc])\1{9}/g);
  assert.deepEqual([await lettersOn(1), await lettersOn(2)], [['"cccccccccc', '"bbbbbbbbbb'], ['"aaaaaaaaaa']]);
});

test("a broken form can be deleted: with its token, or with the key if that went too", async (t) => {
  const server = await startServer(t, { env: { AQF_CREATE_KEY: "a-long-enough-key" } });
  const make = () => server.create(formOf({}), { authorization: "Bearer a-long-enough-key" });
  const [invalid, cut] = [await make(), await make()];
  writeFileSync(join(server.data, `forms/${invalid.id}.json`), JSON.stringify({ admin_token: invalid.admin_token }));
  writeFileSync(join(server.data, `forms/${cut.id}.json`), "{");
  const statuses = [
    await invalid.manage("DELETE", ""),
    await cut.manage("DELETE", ""),
    await server.call("DELETE", `${cut.path}?token=a-long-enough-key`),
  ].map(({ status }) => status);
  assert.deepEqual([statuses, server.stored("forms")], [[204, 500, 204], []]);
});
