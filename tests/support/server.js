// `aqf serve`, as an agent uses it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { start } from "./aqf.js";
import { readJson } from "./forms.js";
import { rawRequest } from "./http.js";
import { scratch } from "./scratch.js";

export async function startServer(t, { data = join(scratch(), "data"), args = [], ...options } = {}) {
  const run = start(["serve", "--port", "0", "--data", data, ...args], options);
  t.after(run.kill);
  const { origin } = new URL(await run.address());

  async function call(method, path, json, headers) {
    const sent = { method, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(json) };
    const reply = await rawRequest(origin, path, sent);
    const text = `${reply.body}`;
    return {
      ...reply,
      text,
      json: reply.headers["content-type"]?.includes("json") && text ? JSON.parse(text) : undefined,
    };
  }

  async function create(form, headers) {
    const { status, json } = await call("POST", "/forms", { form, admin_email: "admin@team.example" }, headers);
    assert.equal(status, 201, JSON.stringify(json));
    const path = `/forms/${json.id}`;
    const ids = Object.values(json.question_ids);
    const answerOf = (given, index) => ({ id: ids[index], ...(given.value === undefined ? { value: given } : given) });
    return {
      ...json,
      path,
      /** `values` holds a value, or an answer without its id, for each question in turn. */
      answer: (values, more, headers) =>
        call("POST", `${path}/answers`, { respondent_name: "R", answers: values.map(answerOf), ...more }, headers),
      read: (name) => call("GET", `${path}/${name}?token=${json.admin_token}`),
    };
  }

  /** Throws if any file is not whole JSON. */
  const stored = (folder) => readdirSync(join(data, folder)).map((name) => readJson(join(data, folder, name)));
  return { run, origin, data, call, create, stored };
}
