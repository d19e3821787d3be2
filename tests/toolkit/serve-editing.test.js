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

test("the author's corrected definition keeps the votes of all that matches, with its conditions", async (t) => {
  const definition = (typo, ...first) => ({
    title: "Lunch",
    questions: [
      ...first,
      {
        id: "dish",
        type: "radio",
        label: typo ? "Dsih" : "Dish",
        options: [{ value: "p", label: typo ? "Piza" : "Pizza" }, "Soup"],
      },
      { id: `q${first.length}`, type: "yesno", label: "Bread?", showIf: { id: "dish", is: ["Soup"] } },
      { id: "days", type: "grid", label: "Days", rows: ["Mon"], options: ["Yes", "No"] },
    ],
  });
  const { server, form } = await served(t, definition(true));
  const { dish, q0, days } = form.question_ids;
  const answers = Object.entries({ [dish]: "Soup", [q0]: true, [`${days}.Mon`]: "No" }).map(([id, value]) => ({
    id,
    value,
  }));
  assert.equal((await server.call("POST", `${form.path}/answers`, { respondent_name: "R", answers })).status, 201);

  // The inserted question takes the id that "Bread?" had.
  const corrected = definition(false, { id: "q0", type: "yesno", label: "Coming?" });
  assert.equal((await form.manage("PUT", "", { form: corrected, revision: 1 })).status, 200);
  assert.deepEqual(await sheetOf(form), [{ Dish: "Soup", "Bread?": "Yes", "Days: Mon": "No" }]);

  await form.edit(({ questions }) => {
    questions[1].options[1].label = "Stew";
    questions[3].rows[0].label = "Monday";
  });
  Object.assign(corrected.questions[1], { options: ["Soup", "Stew"], default: "Stew" });
  corrected.questions[2].showIf.is = ["Stew"];
  corrected.questions[3].rows = ["Monday"];
  await form.manage("PUT", "", { form: corrected, revision: 3 });
  assert.deepEqual(await sheetOf(form), [{ Dish: "Stew", "Bread?": "Yes", "Days: Monday": "No" }]);
  const [, stored, bread] = server.stored("forms")[0].questions;
  assert.deepEqual(
    [stored.options, stored.default, bread.showIf],
    [["Soup 2", "Soup"], "Soup", { id: dish, is: ["Soup"] }],
  );
});

test("no answers move where it is unclear which question is meant, or where only ids may decide", async (t) => {
  const { form } = await served(t, formOf({ label: "Why?" }, { label: "Why?" }, { label: "Who?" }));
  await form.answer(["first", "second", "me"]);
  const save = (revision, questions, more) => form.manage("PUT", "", { form: formOf(...questions), revision, ...more });
  await save(1, [
    { id: "a", label: "Why?" },
    { id: "b", label: "Who?" },
  ]);
  const apart = { "Why? (removed)": "first", "Why? (removed) (2)": "second" };
  assert.deepEqual(await sheetOf(form), [{ ...apart, "Who?": "me" }]);
  await save(2, [{ id: "c", label: "Who?" }], { match_by_id: true });
  assert.deepEqual(await sheetOf(form), [{ ...apart, "Who? (removed)": "me" }]);
});

test("a new option does not inherit the votes of a removed one that once had its text", async (t) => {
  const { form } = await served(t, formOf({ label: "Day", type: "radio", options: ["Monday", "Friday"] }));
  await form.answer(["Monday"]);
  await form.edit(({ questions }) => Object.assign(questions[0].options[0], { label: "Tuesday" }));
  await form.edit(({ questions }) => questions[0].options.shift());
  await form.edit(({ questions }) => questions[0].options.push("Monday"));
  assert.deepEqual(await sheetOf(form), [{ Day: "Tuesday (removed)" }]);
});

test("a stored response is confirmed after an edit, and a late change is told what was kept", async (t) => {
  const { form } = await served(t);
  const send = (wish) => form.answer(["Soup", wish], { response_token: TOKEN, revision: 1 });
  const { answer_id } = (await send("in time")).json;
  await form.edit(({ questions }) => questions.pop());
  assert.deepEqual([(await send("in time")).json, (await send("late")).json.error], [{ answer_id }, "form_changed"]);
  await form.manage("PUT", "/closed");
  const late = (await send("late")).json;
  assert.deepEqual([(await send("in time")).json, late.error, late.answer_id], [{ answer_id }, "closed", answer_id]);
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
