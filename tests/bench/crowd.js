// How long a submit takes while the server is busy with others.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { formOf } from "../support/forms.js";
import { eventually } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { inTurns, median, quantile, round } from "./figures.js";

const WAITING = 500;
const DELETED = 100_000;

const server = await startServer({ after() {} }, { args: ["--rate", "1000000"] });
const form = await server.create(formOf({}));

async function timeSubmits(goesOn) {
  const times = [];
  while (goesOn(times.length)) {
    const start = performance.now();
    assert.equal((await form.answer(["x"])).status, 201);
    times.push(performance.now() - start);
  }
  return times;
}

const tokens = Array.from({ length: WAITING }, (_, index) => `${index}`.padStart(32, 0));
for (const token of tokens) assert.equal((await server.call("PUT", "/ask", { token, form: formOf({}) })).status, 201);

const alone = () => timeSubmits((count) => count < 300);

async function withWaitingAgents() {
  const agent = new Agent({ keepAlive: true });
  const openFiles = () => readdirSync(`/proc/${server.run.pid}/fd`).length;
  let answered = 0;
  for (const token of tokens) {
    const options = { agent, headers: { authorization: `Bearer ${token}` } };
    request(`${server.origin}/ask?wait=25`, options, () => answered++)
      .on("error", () => {})
      .end();
  }
  await eventually(() => openFiles() > WAITING);
  const times = await alone();
  assert.equal(answered, 0, "all were waiting throughout");
  agent.destroy();
  await eventually(() => openFiles() < WAITING / 10);
  return times;
}

async function duringDeletion() {
  const doomed = await server.create(formOf({}));
  for (let count = 0; count < DELETED; count++) {
    writeFileSync(join(server.data, `answers/${doomed.id}_ans_${count}.json`), "{}");
  }
  // The first sync would otherwise pay for writing all those files.
  await alone();
  let status;
  doomed.manage("DELETE", "").then((reply) => (status = reply.status));
  const times = await timeSubmits(() => !status);
  assert.equal(status, 204);
  return times;
}

const contenders = {
  alone,
  [`${WAITING} agents waiting`]: withWaitingAgents,
  [`${DELETED} responses being deleted`]: duringDeletion,
};
const turns = await inTurns(3, contenders, (run) => run());
const rowOf = (times) => ({
  submits: times.length,
  "median ms": round(median(times), 2),
  "99th percentile": round(quantile(times, 0.99), 1),
  longest: round(quantile(times, 1), 1),
  "median beside alone": round(median(times) / median(turns.alone.flat()), 2),
});
console.table(Object.fromEntries(Object.entries(turns).map(([name, runs]) => [name, rowOf(runs.flat())])));
await server.run.kill();
