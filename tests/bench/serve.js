// Results and CSV for many responses. Peak memory comes from /proc, so this needs Linux.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { formOf } from "../support/forms.js";
import { startServer } from "../support/server.js";
import { inTurns, median, peakMegabytes, round } from "./figures.js";

const options = ["Keep it", "Change it", "Drop it"];
const QUESTIONS = [
  [{}, "A short answer"],
  [{ type: "textarea" }, "A longer answer, as people write one. ".repeat(4)],
  [{ type: "radio", options }, options[1]],
  [{ type: "multiselect", options }, options.slice(1)],
  [{ type: "scale" }, "4"],
].flatMap((pair) => [pair, pair]);

const noCleanup = { after() {} };
const setup = await startServer(noCleanup);
const form = await setup.create(formOf(...QUESTIONS.map(([question]) => question)));
await form.answer(QUESTIONS.map(([, value]) => value));
await setup.run.kill();
const [response] = setup.stored("answers");

/** On a new server, so that the peak is this request's. */
async function measure(route) {
  const server = await startServer(noCleanup, { data: setup.data });
  const start = performance.now();
  const reply = await fetch(`${server.origin}${form.path}/${route}?token=${form.admin_token}`);
  await reply.arrayBuffer();
  const ms = performance.now() - start;
  assert.equal(reply.status, 200);
  const megabytes = peakMegabytes(server.run.pid);
  await server.run.kill();
  return { ms, megabytes };
}

/** The floor: a program that only reads the same files. */
function readAlone() {
  const start = performance.now();
  execFileSync("grep", ["-rc", "answer_id", join(setup.data, "answers")], { stdio: "ignore" });
  return { ms: performance.now() - start };
}

const contenders = { results: () => measure("admin"), csv: () => measure("answers.csv"), grep: readAlone };
const table = { results: {}, csv: {}, grep: {} };
let count = 1;
for (const total of [10_000, 100_000]) {
  for (; count < total; count++) {
    const answer_id = `ans_${`${count}`.padStart(13, 0)}`;
    writeFileSync(
      join(setup.data, `answers/${form.id}_${answer_id}.json`),
      JSON.stringify({ ...response, answer_id }, null, 2),
    );
  }
  for (const [name, runs] of Object.entries(await inTurns(5, contenders, (run) => run()))) {
    table[name][`${total}: ms`] = round(median(runs.map(({ ms }) => ms)));
    if (runs[0].megabytes) table[name][`${total}: MB`] = round(median(runs.map(({ megabytes }) => megabytes)));
  }
}
for (const row of Object.values(table)) row["growth in time"] = round(row["100000: ms"] / row["10000: ms"], 1);
console.table(table);
