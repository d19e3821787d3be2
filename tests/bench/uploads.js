// The memory of `aqf serve` while ten people upload 20 MB each. Peak memory comes from /proc, so this needs Linux.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { answerWith, uploadOf } from "../support/files.js";
import { formOf } from "../support/forms.js";
import { rawRequest } from "../support/http.js";
import { ask, env, personAt } from "../support/relay.js";
import { startServer } from "../support/server.js";
import { inTurns, median, peakMegabytes, round } from "./figures.js";

const TURNS = 3;
const FORM = formOf({ type: "file" });
const FILES = [["video.mp4", randomBytes(20 * 2 ** 20)]];
const noCleanup = { after() {} };

/** Each prepares one upload, and gives the function that makes it. */
const WAYS = {
  async "through the relay"(server) {
    const { run, url } = await ask(noCleanup, server, { form: FORM });
    const person = await personAt(url);
    const answers = { formId: FORM.id, answers: [answerWith("q0", FILES)] };
    const sealed = await person.seal(answers, {}, [new Blob([FILES[0][1]])]);
    return async () => {
      assert.equal((await person.upload(sealed)).status, 200);
      assert.equal((await run.finished).code, 0);
    };
  },
  async "to a saved form"(server) {
    const form = await server.create(FORM, { authorization: `Bearer ${env.AQF_CREATE_KEY}` });
    const upload = uploadOf({ respondent_name: "R", answers: [answerWith(form.question_ids.q0, FILES)] }, FILES);
    return async () => assert.equal((await rawRequest(server.origin, `${form.path}/answers`, upload)).status, 201);
  },
};

/** On a new server, so that the peak is that of these uploads. */
async function measure([prepare, count]) {
  const server = await startServer(noCleanup, { env });
  const uploads = [];
  while (uploads.length < count) uploads.push(await prepare(server));
  const start = performance.now();
  await Promise.all(uploads.map((upload) => upload()));
  const figures = { seconds: (performance.now() - start) / 1000, megabytes: peakMegabytes(server.run.pid) };
  await server.run.kill();
  return figures;
}

const cases = Object.entries(WAYS).flatMap(([way, prepare]) =>
  [1, 10].map((count) => [`${count} ${way}`, [prepare, count]]),
);
const turns = await inTurns(TURNS, Object.fromEntries(cases), measure);
const rowOf = (runs) => ({
  "median seconds": round(median(runs.map(({ seconds }) => seconds)), 2),
  "highest peak, MB": round(Math.max(...runs.map(({ megabytes }) => megabytes))),
});
console.table(Object.fromEntries(Object.entries(turns).map(([name, runs]) => [name, rowOf(runs)])));
