// `aqf serve`, as an agent uses it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { start } from "./aqf.js";
import { readJson } from "./forms.js";
import { rawRequest } from "./http.js";
import { scratch } from "./scratch.js";

export async function startServer(t, { data = join(scratch(), "data"), port = 0, args = [], ...options } = {}) {
  const run = start(["serve", "--port", `${port}`, "--data", data, ...args], options);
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
    const withToken = (rest) => `${path}${rest}?token=${json.admin_token}`;
    return {
      ...json,
      path,
      /** `values` holds a value, or an answer without its id, for each question in turn. */
      answer: (values, more, headers) =>
        call("POST", `${path}/answers`, { respondent_name: "R", answers: values.map(answerOf), ...more }, headers),
      read: (name, query = "") => call("GET", withToken(`/${name}`) + query),
      manage: (method, rest, body, headers) => call(method, withToken(rest), body, headers),
      /** `change` gets the current definition, and changes it in place. */
      async edit(change) {
        const { form, revision } = (await call("GET", withToken("/admin.json"))).json;
        change(form);
        const reply = await call("PUT", withToken(""), { form, revision });
        assert.equal(reply.status, 200, reply.text);
        return reply.json;
      },
    };
  }

  /** Throws if any file is not whole JSON. */
  const stored = (folder) => readdirSync(join(data, folder)).map((name) => readJson(join(data, folder, name)));
  const restart = () => startServer(t, { data, port: new URL(origin).port, args, ...options });
  return { run, origin, data, call, create, stored, restart };
}

/** The rows of a CSV whose cells are all quoted. */
export const cellsOf = (csv) =>
  [...csv.matchAll(/(?:"(?:[^"]|"")*"[,;]?)+\r\n/g)].map(([line]) =>
    [...line.matchAll(/"((?:[^"]|"")*)"/g)].map(([, cell]) => cell.replaceAll('""', '"')),
  );

/** Later columns may follow the frozen ones. */
export function assertSameColumns(csv, frozen) {
  const [rows, frozenRows] = [cellsOf(csv), cellsOf(frozen)];
  assert.deepEqual(
    rows.map((row) => row.slice(0, frozenRows[0].length)),
    frozenRows,
  );
  assert.ok(csv.startsWith(frozen.slice(0, frozen.indexOf("\r\n"))), "has the same mark and delimiter");
}
