// How long a submit takes on either relay, alone and while many agents wait.
import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { Agent, request } from "node:http";
import { rawRequest } from "../support/http.js";
import { env, HOME_NAMES, startRelay } from "../support/relay.js";
import { eventually } from "../support/scratch.js";
import { inTurns, median, quantile, round } from "./figures.js";

const WAITING = 500;
const SUBMITS = 200;
const TURNS = 5;
/** The size of a short sealed response. The relay cannot tell it from random bytes. */
const PART = randomBytes(1105);

const newId = () => randomBytes(16).toString("hex");

async function measure(home) {
  const relay = await startRelay({ after() {} }, home, { rate: 1_000_000 });
  async function call(method, path, body, bearer = "") {
    const sent = {
      method,
      headers: { authorization: `Bearer ${bearer}` },
      body: body === PART ? body : JSON.stringify(body),
    };
    const reply = await rawRequest(relay.origin, `/relay/1/asks/${path}`, sent);
    assert.equal(reply.status, 200, `${reply.body}`);
  }
  async function newAsk() {
    const id = newId();
    const bearerHash = createHash("sha256").update(`ask\n${id}`).digest("hex");
    await call("PUT", id, { bearerHash, formParts: 1 }, env.AQF_CREATE_KEY);
    await call("PUT", `${id}/form/0`, PART, id);
    return id;
  }

  /** A submit is what the page does: it uploads a part, and commits it. */
  async function alone() {
    const times = [];
    while (times.length < SUBMITS) {
      const [id, response] = [await newAsk(), newId()];
      const start = performance.now();
      await call("PUT", `${id}/responses/${response}/0`, PART);
      await call("POST", `${id}/responses/${response}`, { parts: 1 });
      times.push(performance.now() - start);
      await call("POST", `${id}/responses/${response}/receipt`, { receipt: response }, id);
    }
    return times;
  }

  const open = [];
  while (open.length < WAITING) open.push(await newAsk());
  async function withWaitingAgents() {
    const agent = new Agent({ keepAlive: true });
    const openFiles = () => readdirSync(`/proc/${relay.pid}/fd`).length;
    let ended = 0;
    for (const id of open) {
      request(`${relay.origin}/relay/1/asks/${id}?after=1&wait=25`, { agent }, () => ended++)
        .on("error", () => {})
        .end();
    }
    await eventually(() => openFiles() > WAITING);
    const times = await alone();
    assert.equal(ended, 0, "all were waiting throughout");
    agent.destroy();
    // A Durable Object is not told that a client has gone, so its waits must run out before the next turn is alone.
    await new Promise((resolve) => setTimeout(resolve, home === "the Worker" ? 25_000 : 500));
    return times;
  }

  const turns = await inTurns(TURNS, { alone, [`${WAITING} agents waiting`]: withWaitingAgents }, (run) => run());
  await relay.kill();
  const rowOf = (times) => ({
    submits: times.length,
    "median ms": round(median(times), 2),
    "99th percentile": round(quantile(times, 0.99), 1),
    "median beside alone": round(median(times) / median(turns.alone.flat()), 2),
  });
  return Object.entries(turns).map(([name, runs]) => [`${home}, ${name}`, rowOf(runs.flat())]);
}

const rows = [];
for (const home of HOME_NAMES) rows.push(...(await measure(home)));
console.table(Object.fromEntries(rows));
