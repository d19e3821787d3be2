// The Worker's request rate beside plain JavaScript's, and its size beside the smallest Rust Worker's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rawRequest } from "../support/http.js";
import { scratch } from "../support/scratch.js";
import { startWorker } from "../support/workerd.js";
import { inTurns, median, round } from "./figures.js";

const run = (command, ...args) => `${execFileSync(command, args, { stdio: ["ignore", "pipe", "inherit"] })}`;
const fetchPage = ({ origin }) => rawRequest(origin, "/", { headers: { "accept-encoding": "br" } });

/** Gives this one reply to every request, without looking at it. */
function plainWorker({ headers: { "content-length": _, ...headers }, body }) {
  const folder = scratch();
  writeFileSync(join(folder, "page.br"), body);
  writeFileSync(
    join(folder, "index.js"),
    `import page from "./page.br";
     const init = { headers: new Headers(${JSON.stringify(headers)}), encodeBody: "manual" };
     export default { fetch: () => new Response(page, init) };`,
  );
  return startWorker(folder);
}

function requestsASecond({ origin }) {
  const report = run("wrk", "-t1", "-c32", "-d3s", "-H", "accept-encoding: br", origin);
  assert.doesNotMatch(report, /Non-2xx|errors/);
  return Number(/Requests\/sec:\s*(\S+)/.exec(report)[1]);
}

function minimalWasmBytes() {
  const [target, out] = ["tests/bench/minimal-worker/target", scratch()];
  const manifest = ["--manifest-path", `${target}/../Cargo.toml`, "--target-dir", target];
  run("cargo", "build", "--quiet", "--locked", "--release", "--target", "wasm32-unknown-unknown", ...manifest);
  run(
    "cargo",
    "run",
    "--quiet",
    "-p",
    "aqf-bindgen",
    `${target}/wasm32-unknown-unknown/release/minimal_worker.wasm`,
    out,
  );
  run("wasm-opt", "-Os", `${out}/bindings_bg.wasm`, "-o", `${out}/worker.wasm`);
  return statSync(`${out}/worker.wasm`).size;
}

const rust = await startWorker();
const plain = await plainWorker(await fetchPage(rust));
assert.deepEqual(await fetchPage(plain), await fetchPage(rust));
const rates = await inTurns(9, { rust, plain }, requestsASecond);
const ratio = median(rates.rust.map((rate, turn) => rate / rates.plain[turn]));
console.table({
  "requests a second": {
    ours: round(median(rates.rust)),
    "plain JS": round(median(rates.plain)),
    ratio: round(ratio, 2),
  },
});
for (const worker of [rust, plain]) worker.stop();

const wasm = statSync("build/worker/worker.wasm").size;
const bodies = readdirSync("build/site").reduce((sum, name) => sum + statSync(`build/site/${name}`).size, 0);
console.table({
  "Wasm bytes": { ours: wasm, bodies, "without bodies": wasm - bodies, "minimal worker": minimalWasmBytes() },
});
