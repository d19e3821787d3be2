import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { formOf } from "../support/forms.js";
import { eventually } from "../support/scratch.js";
import { startServer } from "../support/server.js";

const FORM = formOf({ type: "radio", options: ["a"], required: true });
const PUBLIC = ["--public-url", "https://forms.example"];
const refused = ({ status, json }) => `${status} ${json?.error}`;

test("admin routes need this form's token, and no secret reaches a respondent or the log", async (t) => {
  const server = await startServer(t);
  const [form, another] = [await server.create(FORM), await server.create(FORM)];
  const { answer_id } = (await form.answer(["a"])).json;
  const routes = [
    ["GET", "/admin"],
    ["GET", "/answers.csv"],
    ["GET", "/answers.json"],
    ["DELETE", `/answers/${answer_id}`],
    ["DELETE", ""],
  ];
  const seen = [
    await server.call("GET", form.path),
    await server.call("GET", `${form.path}/form.json`),
    await form.answer(["a"]),
  ];
  for (const [method, path] of routes) {
    for (const query of ["", "?token=", `?token=${another.admin_token}`, `?token=${form.admin_token.slice(0, -1)}`]) {
      seen.push(await server.call(method, form.path + path + query));
      assert.equal(refused(seen.at(-1)), "403 wrong_token");
    }
    const { status } = await server.call(method, form.path + path, undefined, {
      authorization: `Bearer ${form.admin_token}`,
    });
    assert.equal(status, method === "GET" ? 200 : 204);
  }
  const everything = seen.map(({ text }) => text).join() + server.run.stderr + server.run.stdout;
  assert.doesNotMatch(everything, RegExp(`${form.admin_token}|admin@team`));
  assert.deepEqual([server.stored("forms").map(({ id }) => id), server.stored("answers")], [[another.id], []]);
});

test("the data folder is never served, and request text never becomes a path", async (t) => {
  const server = await startServer(t);
  const form = await server.create({ ...FORM, id: "../escape" });
  for (const path of [
    `/data/forms/${form.id}.json`,
    `${form.path}.json`,
    "/.htaccess",
    `/forms/..%2Fforms%2F${form.id}`,
    "/forms/form_%00",
  ]) {
    assert.equal(refused(await server.call("GET", path)), "404 not_found", path);
  }
  const reply = await server.call(
    "DELETE",
    `${form.path}/answers/ans_%2F..%2F..%2Fforms%2F${form.id}?token=${form.admin_token}`,
  );
  assert.deepEqual([refused(reply), server.stored("forms").length], ["404 not_found", 1]);
});

test("pages, data and refusals all carry strict headers", async (t) => {
  const server = await startServer(t);
  const form = await server.create(FORM);
  const replies = [
    await server.call("GET", "/"),
    await form.read("admin"),
    await form.read("answers.csv"),
    await server.call("PUT", "/"),
    await server.call("GET", "/", undefined, { host: "a.example" }),
  ];
  for (const { headers } of replies) {
    assert.match(headers["content-security-policy"], /^default-src 'none'.*frame-ancestors 'none'/);
    assert.doesNotMatch(headers["content-security-policy"], /unsafe/);
    assert.deepEqual([headers["referrer-policy"], headers["x-content-type-options"]], ["no-referrer", "nosniff"]);
    assert.match(headers["cache-control"], /no-store/);
  }
});

test("every answer is checked, and refusals are in formal German", async (t) => {
  const server = await startServer(t);
  const form = await server.create(FORM);
  const wrong = await form.answer(["b"]);
  assert.deepEqual([refused(wrong), wrong.json.problems[0].code], ["422 bad_answers", "not_option"]);
  assert.equal(refused(await form.answer([""])), "422 bad_answers");
  assert.equal(refused(await form.answer(["a"], { respondent_email: "none" })), "422 bad_email");
  assert.match((await form.answer(["a"], { respondent_name: " " })).json.message, /Sie/);
  assert.equal(refused(await form.answer(["a"], {}, { "content-length": 3 << 20 })), "413 too_large");
  assert.equal(refused(await server.call("POST", "/forms", { form: formOf() })), "422 bad_form");
  assert.equal((await server.call("POST", "/forms", FORM)).json.problems[0].pointer, "/form");
  for (const body of [null, 1, [], "x"])
    assert.equal((await server.call("POST", `${form.path}/answers`, body)).status, 422);
  assert.deepEqual(server.stored("answers"), []);
});

test("behind a proxy, only the public origin is accepted, and creating needs the key", async (t) => {
  const server = await startServer(t, { args: PUBLIC, env: { AQF_CREATE_KEY: "key" } });
  assert.equal(
    refused(await server.call("POST", "/forms", { form: FORM }, { authorization: "Bearer no" })),
    "403 wrong_key",
  );
  const form = await server.create(FORM, { authorization: "Bearer key" });
  assert.equal(form.answer_url, `https://forms.example${form.path}`);
  for (const [headers, outcome] of [
    [{ host: "forms.example", origin: "https://forms.example" }, "201 undefined"],
    [{ origin: "https://forms.example" }, "201 undefined"],
    [{ host: "forms.example", origin: "https://other.example" }, "403 wrong_origin"],
    [{ origin: "null" }, "403 wrong_origin"],
    [{ host: "other.example", "x-forwarded-host": "forms.example" }, "403 wrong_host"],
  ]) {
    assert.equal(refused(await form.answer(["a"], {}, headers)), outcome, JSON.stringify(headers));
  }
});

test("without a key, nobody creates a form on an exposed or proxied server", async (t) => {
  for (const [args, headers] of [[PUBLIC], [[], { "x-forwarded-for": "192.0.2.1" }]]) {
    const server = await startServer(t, { args });
    assert.equal(refused(await server.call("POST", "/forms", { form: FORM }, headers)), "403 no_key");
  }
});

test("the rate limit holds for each client that the proxy names", async (t) => {
  const server = await startServer(t, { args: [...PUBLIC, "--rate", "2"], env: { AQF_CREATE_KEY: "key" } });
  const form = await server.create(FORM, { authorization: "Bearer key" });
  const replies = [];
  for (const client of ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"]) {
    replies.push(await form.answer(["a"], {}, { "x-forwarded-for": client }));
  }
  assert.deepEqual(
    [replies.map(({ status }) => status), replies[2].headers["retry-after"]],
    [[201, 201, 429, 201], "60"],
  );
});

test("large bodies that stall take turns, and keep no ordinary answer waiting", async (t) => {
  const server = await startServer(t);
  const form = await server.create(formOf({ type: "textarea" }));
  const { host, port } = new URL(server.origin);
  const head = `POST /check HTTP/1.1\r\nhost: ${host}\r\ncontent-type: application/json\r\ncontent-length: 99999\r\n\r\n`;
  const stalled = Array.from({ length: 40 }, () => connect(port, "127.0.0.1"));
  t.after(() => stalled.map((socket) => socket.destroy()));
  await Promise.all(stalled.map((socket) => new Promise((sent) => socket.write(head + " ".repeat(50_000), sent))));
  assert.equal((await form.answer(["short"])).status, 201);
  const large = form.answer(["x".repeat(50_000)]);
  for (const socket of stalled) socket.destroy();
  assert.equal((await large).status, 201);
});

test("idle connections keep nobody out, and the operator is told", async (t) => {
  const server = await startServer(t, { wrapper: ["/bin/sh", "-c", 'ulimit -n 64; exec "$@"', "sh"] });
  const form = await server.create(formOf({}));
  const idle = Array.from({ length: 100 }, () => connect(new URL(server.origin).port, "127.0.0.1"));
  t.after(() => idle.map((socket) => socket.destroy()));
  await Promise.all(idle.map((socket) => once(socket.on("error", () => {}).resume(), "connect")));
  assert.equal((await form.answer(["x"])).status, 201);
  assert.ok(!idle.at(-1).closed, "room was made before the idle time had run out");
  assert.match(server.run.stderr, /Ruhende Verbindungen.*: 48/);
  await eventually(() => idle.every((socket) => socket.closed));
});
