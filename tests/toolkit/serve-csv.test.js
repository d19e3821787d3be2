import assert from "node:assert/strict";
import { test } from "node:test";
import { formOf } from "../support/forms.js";
import { cellsOf, startServer } from "../support/server.js";

test("the CSV suits German Excel, and formulas stay text", async (t) => {
  const server = await startServer(t);
  const form = await server.create(
    formOf(
      { label: "=1+1", type: "textarea" },
      { type: "number" },
      { type: "multiselect", options: ["a", { value: "b", label: "Bé" }] },
      { type: "yesno" },
      { type: "tel" },
    ),
  );
  await form.answer(['@a;"b"\nc', "-1.5", ["a", "b"], true, "0171"], { respondent_name: "+Jörg" });
  const { text, headers } = await form.read("answers.csv");
  const [head, row] = text.split("\r\n");
  assert.match(head, /^\ufeff"Antwort";.*;"'=1\+1";"Q1";/);
  assert.match(row, /^"ans_\w+";"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d";/);
  assert.ok(row.endsWith(`"'+Jörg";"";"'@a;""b""\nc";"-1,5";"a | Bé";"Ja";"'0171";"";"";"";"";""`), row);
  assert.equal(headers["content-disposition"], `attachment; filename="${form.id}.csv"`);
});

test("each cell keeps its meaning", async (t) => {
  const server = await startServer(t, { args: ["--lang", "en"] });
  const drinks = { label: "Drinks", type: "multiselect", options: ["Tea | coffee", "Tea", "coffee"] };
  const size = { label: "Size", type: "radio", options: ["1-5", "6-10"], default: "6-10" };
  const form = await server.create(formOf(size, drinks, drinks, { label: "At", type: "time" }));
  const values = [{ value: "6-10", defaulted: true }, ["Tea | coffee"], ["Tea", "coffee"], "09:30"];
  assert.equal((await form.answer(values, { timeZone: "Asia/Tokyo" })).status, 201);
  const [head, row] = cellsOf((await form.read("answers.csv")).text);
  assert.deepEqual(head.map((name, index) => [name, row[index]]).slice(4), [
    ["Size", "'6-10"],
    ["Drinks", '"Tea | coffee"'],
    ["Drinks (2)", "Tea | coffee"],
    ["At", "09:30"],
    ["Declined", ""],
    ["Notes", ""],
    ["Comment", ""],
    ["Time zone", "Asia/Tokyo"],
    ["Suggestions left untouched", "Size"],
  ]);
});

test("no two headings are equal, and options that look the same show their values", async (t) => {
  const server = await startServer(t, { args: ["--lang", "en"] });
  const options = ["eu", "us"].map((value) => ({ value, label: "Production" }));
  const form = await server.create(formOf({ label: "Name" }, { label: "Comment", type: "radio", options }));
  await form.answer(["x", "us"]);
  const [head, row] = cellsOf((await form.read("answers.csv")).text);
  assert.deepEqual([head[2], head[4], head[5], head[8]], ["Name", "Name (2)", "Comment (2)", "Comment"]);
  assert.equal(row[5], "Production (us)");
});
