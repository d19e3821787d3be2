// How long a submit takes while the server deletes a large form.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { formOf } from "../support/forms.js";
import { startServer } from "../support/server.js";
import { inTurns, median, quantile, round } from "./figures.js";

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

const alone = () => timeSubmits((count) => count < 300);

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
