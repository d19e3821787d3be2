// Runs a Worker on Cloudflare's runtime itself. Wrangler's proxy would re-encode bodies and hide mistakes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { scratch } from "./scratch.js";

const [, DATE] = /compatibility_date = "(.*)"/.exec(readFileSync("wrangler.toml", "utf8"));

/** `folder` holds index.js and what it imports. The header `x-cf` stands in for Cloudflare's `request.cf`. */
export async function startWorker(folder = "build/worker") {
  const dir = scratch();
  cpSync(folder, dir, { recursive: true });
  const kindOf = (name) => ({ js: "esModule", wasm: "wasm" })[name.split(".").pop()] ?? "data";
  const names = ["index.js", ...readdirSync(dir).filter((name) => name !== "index.js")];
  const modules = names.map((name) => `(name = "${name}", ${kindOf(name)} = embed "${name}")`);
  writeFileSync(
    join(dir, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
     const config :Workerd.Config = (
       services = [(name = "main", worker = (modules = [${modules}], compatibilityDate = "${DATE}"))],
       sockets = [(name = "http", address = "127.0.0.1:0", http = (cfBlobHeader = "x-cf"), service = "main")]);`,
  );
  const binary = createRequire(import.meta.url)("workerd").default;
  const child = spawn(binary, ["serve", "config.capnp", "--control-fd=3"], {
    cwd: dir,
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  process.on("exit", () => child.kill("SIGKILL"));
  const [report] = await once(child.stdio[3], "data");
  return { origin: `http://127.0.0.1:${JSON.parse(report).port}`, stop: () => child.kill("SIGKILL") };
}
