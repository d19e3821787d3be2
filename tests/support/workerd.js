// Runs a Worker on Cloudflare's runtime itself. Wrangler's proxy would re-encode bodies and hide mistakes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { scratch } from "./scratch.js";

const [, DATE] = /compatibility_date = "(.*)"/.exec(readFileSync("wrangler.toml", "utf8"));

const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** The Durable Object of the relay, with its storage in a folder. */
const objectIn = (storage) => ({
  services: `, (name = "disk", disk = (path = "${storage}", writable = true))`,
  worker: `, durableObjectNamespaces = [(className = "Asks", uniqueKey = "asks", enableSql = true)],
    durableObjectStorage = (localDisk = "disk")`,
  bindings: [`(name = "ASKS", durableObjectNamespace = "Asks")`],
});

/**
 * `folder` holds index.js and what it imports. The header `x-cf` stands in for Cloudflare's `request.cf`.
 * `prelude` is a script that runs before the Worker's own.
 */
export async function startWorker(folder = "build/worker", { port = 0, env = {}, storage, prelude = "" } = {}) {
  const dir = scratch();
  cpSync(folder, dir, { recursive: true });
  writeFileSync(join(dir, "index.js"), prelude + readFileSync(join(dir, "index.js"), "utf8"));
  const kindOf = (name) => ({ js: "esModule", wasm: "wasm" })[name.split(".").pop()] ?? "data";
  const names = ["index.js", ...readdirSync(dir).filter((name) => name !== "index.js")];
  const modules = names.map((name) => `(name = "${name}", ${kindOf(name)} = embed "${name}")`);
  const { services = "", worker = "", bindings = [] } = storage ? objectIn(storage) : {};
  const settings = Object.entries(env).map(([name, text]) => `(name = "${name}", text = "${text}")`);
  writeFileSync(
    join(dir, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
     const config :Workerd.Config = (
       services = [(name = "main", worker = (modules = [${modules}], compatibilityDate = "${DATE}",
         bindings = [${[...bindings, ...settings]}] ${worker})) ${services}],
       sockets = [(name = "http", address = "127.0.0.1:${port}", http = (cfBlobHeader = "x-cf"), service = "main")]);`,
  );
  const binary = createRequire(import.meta.url)("workerd").default;
  const child = spawn(binary, ["serve", "config.capnp", "--control-fd=3"], {
    cwd: dir,
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  running.add(child);
  const ended = once(child, "exit").then(() => running.delete(child));
  const [report] = await once(child.stdio[3], "data");
  return {
    origin: `http://127.0.0.1:${JSON.parse(report).port}`,
    pid: child.pid,
    stop: () => child.kill("SIGKILL") && ended,
  };
}
