// Correcting, closing and copying a saved form, by JSON.
import assert from "node:assert/strict";
import { test } from "node:test";
import { formOf } from "../support/forms.js";
import { cellsOf, startServer } from "../support/server.js";

const LUNCH = formOf({ label: "Lunch", type: "radio", options: ["Piza", "Soup"] }, { label: "Wish" });
const TOKEN = "ab".repeat(16);

async function served(t, definition = LUNCH) {
  const server = await startServer(t, { args: ["--lang", "en"] });
  return { server, form: await server.create(definition) };
}

/** The filled cells of each response, by heading, after its id, time and name. */
async function sheetOf(form, query) {
  const [head, ...rows] = cellsOf((await form.read("answers.csv", query)).text);
  const filled = (row) => head.map((name, index) => [name, row[index]]).filter(([, cell], index) => index > 2 && cell);
  return rows.map((row) => Object.fromEntries(filled(row)));
}

test("a corrected label keeps its votes, and what is removed stays in the exports, marked", async (t) => {
  const { server, form } = await served(t);
  await form.answer(["Piza", "Cake"]);
  await form.answer(["Soup", ""]);
  const [before] = server.stored("forms");
  await form.edit(({ questions }) => {
    questions[0].options = [{ value: "Piza", label: "Pizza" }, "Salad"];
    questions[1] = { id: "new", type: "yesno", label: "Coming?" };
  });
  assert.deepEqual(await sheetOf(form), [{ Lunch: "Pizza", "Wish (removed)": "Cake" }, { Lunch: "Soup (removed)" }]);
  const { removed } = (await form.read("answers.json")).json;
  assert.ok(JSON.stringify(removed).includes("Wish"));
  const [stored] = server.stored("forms");
  assert.deepEqual(Object.keys(stored), [...Object.keys(before), "revision", "removed", "last_edit"]);
  assert.deepEqual([stored.questions[0].id, stored.created_at], [before.questions[0].id, before.created_at]);

  await form.edit(({ questions }) => {
    questions[0].options.push("Soup");
    questions.push({ id: form.question_ids.q1, type: "textarea", label: "Wish" });
  });
  assert.deepEqual(await sheetOf(form), [{ Lunch: "Pizza", Wish: "Cake" }, { Lunch: "Soup" }]);
});

test("answers are never read as those of another type, inside a repeat either", async (t) => {
  const inner = [
    { id: "a", type: "text", label: "A" },
    { id: "b", type: "text", label: "B", showIf: { id: "a" } },
  ];
  const { server, form } = await served(t, formOf({}, { type: "repeat", max: 1, questions: inner }));
  const repeat = form.question_ids.q1;
  const answers = [
    { id: form.question_ids.q0, value: "x" },
    { id: repeat, value: "1" },
    { id: `${repeat}.1.a`, value: "y" },
    { id: `${repeat}.1.b`, value: "z" },
  ];
  assert.equal((await server.call("POST", `${form.path}/answers`, { respondent_name: "R", answers })).status, 201);
  await form.edit(({ questions }) => {
    questions[0].type = "yesno";
    questions[1].questions[0].type = "yesno";
  });
  assert.deepEqual(await sheetOf(form), [{ Q1: "1", "Q1 1: B": "z", "Q0 (removed)": "x", "Q1 1: A (removed)": "y" }]);
});

test("two editors cannot overwrite each other, but one can repeat and amend a lost save", async (t) => {
  const { server, form } = await served(t);
  const { form: definition, revision } = (await form.read("admin.json")).json;
  const save = (title, key) =>
    form.manage("PUT", "", { form: { ...definition, title }, revision }, { "idempotency-key": key });
  const replies = await Promise.all([save("Mine", "me"), save("Yours", "you")]);
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409]);
  const [winner, title] = replies[0].status === 200 ? ["me", "Mine"] : ["you", "Yours"];
  const { error, current } = replies.find(({ status }) => status === 409).json;
  assert.deepEqual([error, current.form.title, current.revision], ["edited", title, 2]);
  assert.equal((await save("Amended", winner)).status, 200);
  assert.equal(server.stored("forms")[0].title, "Amended");
  assert.equal((await form.manage("PUT", "", { form: definition })).json.error, "no_revision");
});

test("only the token edits, closes or copies", async (t) => {
  const { server, form } = await served(t);
  const before = server.stored("forms");
  for (const route of ["PUT ", "PUT /closed", "DELETE /closed", "POST /copy", "GET /edit", "GET /admin.json"]) {
    const [method, rest] = route.split(" ");
    const body = method === "GET" ? undefined : { form: LUNCH, revision: 1 };
    assert.equal((await server.call(method, `${form.path}${rest}?token=${TOKEN}`, body)).status, 403, route);
  }
  assert.deepEqual(server.stored("forms"), before);
});

test("a closed form takes no answers until it is reopened, yet confirms one that came in time", async (t) => {
  const { server, form } = await served(t);
  const send = (wish) => form.answer(["Soup", wish], { response_token: TOKEN, revision: 1 });
  await send("in time");
  await form.manage("PUT", "/closed");
  assert.deepEqual([(await send("in time")).status, (await send("late")).json.error], [201, "closed"]);
  await form.manage("DELETE", "/closed");
  assert.equal((await send("again")).status, 201);
  assert.deepEqual([await sheetOf(form), server.stored("answers").length], [[{ Lunch: "Soup", Wish: "again" }], 1]);
});

test("a copy has the questions and a token of its own, and no responses", async (t) => {
  const { server, form } = await served(t);
  await form.answer(["Soup", ""]);
  const { id, admin_token } = (await form.manage("POST", "/copy")).json;
  const copy = (await server.call("GET", `/forms/${id}/answers.json?token=${admin_token}`)).json;
  const labels = server.stored("forms").map(({ questions }) => questions.map(({ label }) => label).join());
  assert.deepEqual([labels, copy.responses], [["Lunch,Wish", "Lunch,Wish"], []]);
  assert.notEqual(admin_token, form.admin_token);
});

test("a form that is sent again with its token is one form, until it is in use", async (t) => {
  const server = await startServer(t);
  const create = (title) => server.call("POST", "/forms", { form: { ...LUNCH, title }, admin_token: TOKEN });
  await create("First try");
  const { id } = (await create("Second try")).json;
  await server.call("POST", `/forms/${id}/answers`, { respondent_name: "R", status: "declined", answers: [] });
  assert.equal((await create("Third try")).json.error, "token_used");
  assert.deepEqual(
    server.stored("forms").map(({ title }) => title),
    ["Second try"],
  );
});

test("exports can keep each name's latest response", async (t) => {
  const { form } = await served(t);
  for (const [name, wish] of [
    ["Ada L", "old"],
    ["Bo", "only"],
    [" ada  l", "new"],
  ]) {
    await form.answer(["", wish], { respondent_name: name });
  }
  assert.deepEqual(await sheetOf(form, "&latest=1"), [{ Wish: "only" }, { Wish: "new" }]);
  assert.equal((await form.read("answers.json", "&latest=1")).json.responses.length, 2);
});
