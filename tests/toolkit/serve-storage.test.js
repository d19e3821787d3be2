import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { formOf } from "../support/forms.js";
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

test("the CSV suits German Excel, and formulas stay text", async (t) => {
  const server = await startServer(t);
  const form = await server.create(
    formOf(
      { label: "=1+1", type: "textarea" },
      { type: "number" },
      { type: "multiselect", options: OPTIONS },
      { type: "yesno" },
      {},
    ),
  );
  await form.answer(['@a;"b"\nc', "-1.5", ["a", "b"], true, "0171"], { respondent_name: "+Jörg" });
  const { text, headers } = await form.read("answers.csv");
  const [head, row] = text.split("\r\n");
  assert.match(head, /^\ufeff"Antwort";.*;"'=1\+1";"Q1";/);
  assert.match(row, /^"ans_\w+";"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d";/);
  assert.ok(row.endsWith(`"'+Jörg";"";"'@a;""b""\nc";"-1,5";"a | Bé";"Ja";"'0171";"";"";""`), row);
  assert.equal(headers["content-disposition"], `attachment; filename="${form.id}.csv"`);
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

test("after kill -9 under load, every acknowledged answer is there and no file is partial", async (t) => {
  const server = await startServer(t);
  const acknowledged = await load(
    await server.create(formOf({ type: "textarea" })),
    (count) => count === 300 && server.run.kill(),
  );
  const stored = storedValues(server);
  assert.ok(acknowledged.length >= 300 && acknowledged.length < 2000);
  assert.ok(acknowledged.every((value) => stored.has(value)));
  await startServer(t, { data: server.data });
  assert.deepEqual(readdirSync(join(server.data, ".incoming")), []);
});

test("a write that fails is never reported as success", async (t) => {
  // Past this size limit, a write stops halfway, as on a full disk.
  const server = await startServer(t, { wrapper: ["/bin/sh", "-c", 'trap "" XFSZ; ulimit -f 4; exec "$@"', "sh"] });
  const form = await server.create(formOf({ type: "textarea" }));
  const cut = await form.answer(["x".repeat(9000)]);
  assert.deepEqual([cut.status, cut.json.error, server.stored("answers")], [500, "storage", []]);
  rmSync(join(server.data, "answers"), { recursive: true });
  assert.equal((await form.answer(["x"])).status, 500);
  mkdirSync(join(server.data, "answers"));
  assert.equal((await form.answer(["x"])).status, 201);
});
