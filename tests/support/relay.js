// The relay in both its homes, an agent that asks through it, and a person without a browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cipherOfLink } from "../../runtime/pages/relay/link.js";
import { newSecret } from "../../runtime/pages/shared/secret.js";
import { fileOf, start } from "./aqf.js";
import { formOf } from "./forms.js";
import { eventually, scratch } from "./scratch.js";
import { startServer } from "./server.js";
import { startWorker } from "./workerd.js";

export const env = { AQF_CREATE_KEY: "a-long-enough-key" };
export const FORM = { ...formOf({ id: "wish", label: "Secret wish" }), id: "own-id", title: "Birthday", lang: "en" };
export const answersOf = (value) => ({
  formId: "own-id",
  title: "Birthday",
  answers: [{ id: "wish", label: "Secret wish", value }],
});

const HOMES = {
  async "aqf serve"(t, { data, port, key, rate }) {
    // Without a key, only a server that others can reach refuses to create.
    const exposed = key ? [] : ["--public-url", "https://forms.example"];
    const args = [...(rate ? ["--rate", `${rate}`] : []), ...exposed];
    const { origin, run } = await startServer(t, { data, port, args, env: { AQF_CREATE_KEY: key } });
    return { origin, pid: run.pid, kill: run.kill };
  },
  async "the Worker"(t, { data, port, key, rate, objects, prelude }) {
    const settings = { AQF_CREATE_KEY: key, AQF_RATE: rate ?? "", AQF_OBJECTS: objects ?? "" };
    const { origin, pid, stop } = await startWorker("build/relay", { port, storage: data, env: settings, prelude });
    t.after(stop);
    return { origin, pid, kill: stop };
  },
};

export const HOME_NAMES = Object.keys(HOMES);

export async function startRelay(t, home, options = {}) {
  const settings = { data: scratch(), key: env.AQF_CREATE_KEY, ...options };
  let running = await HOMES[home](t, settings);
  const { origin, pid } = running;
  const files = () =>
    readdirSync(settings.data, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
  return {
    origin,
    pid,
    files,
    storedBytes: () => Buffer.concat(files().map((path) => readFileSync(path))),
    kill: () => running.kill(),
    async restart(changes) {
      await running.kill();
      running = await HOMES[home](t, { ...settings, ...changes, port: new URL(origin).port });
    },
  };
}

/** An agent waits for ever, so lost answers would otherwise hang a test. */
const timeout = 3 * Number(process.env.PATIENCE_MS ?? 60_000);

/** Runs a test once for each home. `run` gets the test's context, a running relay, and the home's name. */
export function onBothRelays(name, run, options) {
  for (const home of HOME_NAMES)
    test(`${home}: ${name}`, { timeout }, async (t) => run(t, await startRelay(t, home, options), home));
}

/** Starts `aqf ask --server`, and waits for its link and its handle. */
export async function ask(t, { origin }, { args = [], form = FORM, ...more } = {}) {
  const run = start(["ask", fileOf(form), "--server", origin, ...args], { ...more, env: { ...env, ...more.env } });
  t.after(run.kill);
  const handle = await eventually(() => /aqf wait (\S+)\n/.exec(run.stderr)?.[1]);
  return { run, handle, url: /Waiting for answers at (\S+)/.exec(run.stderr)[1] };
}

/** Does what the page does, with the page's own cipher. */
export async function personAt(url) {
  const cipher = await cipherOfLink(new URL(url));
  const base = `${new URL(url).origin}/relay/1/asks/${cipher.id}`;
  async function call(method, path, body, headers) {
    const sent = body instanceof Uint8Array ? body : JSON.stringify(body);
    const reply = await fetch(base + path, { method, body: sent, headers: { connection: "close", ...headers } });
    const bytes = new Uint8Array(await reply.arrayBuffer());
    const json = reply.headers.get("content-type") === "application/json" && JSON.parse(Buffer.from(bytes));
    return { status: reply.status, headers: reply.headers, bytes, json };
  }
  const state = async () => (await call("GET", "")).json;
  const formParts = [];
  for (const { formParts: count } = await state(); formParts.length < count; ) {
    const { status, bytes } = await call("GET", `/form/${formParts.length}`);
    assert.equal(status, 200);
    formParts.push(bytes);
  }
  const form = await cipher.openForm(formParts);

  async function seal(answers, more, files) {
    const [id, receipt] = [newSecret(), newSecret()];
    return { id, receipt, parts: await cipher.seal(form, id, { receipt, answers, ...more }, files) };
  }
  /** Gives the first reply that is a rejection, or else the commit's. */
  async function upload({ id, parts }) {
    for (const [index, part] of parts.entries()) {
      const reply = await call("PUT", `/responses/${id}/${index}`, part);
      if (reply.status !== 200) return reply;
    }
    return call("POST", `/responses/${id}`, { parts: parts.length });
  }
  return { cipher, form, formParts, call, state, seal, upload, send: async (answers) => upload(await seal(answers)) };
}
