// Runs the real binary, in a folder outside the checkout.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { eventually, scratch } from "./scratch.js";

export const AQF = resolve(process.env.AQF_BIN ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug/aqf"));

const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** Starts `aqf`. `wrapper` is a command that runs it; `finished` gives `{ code, stdout, stderr }`. */
export function start(args, { input = "", env, cwd = scratch(), wrapper = [] } = {}) {
  const [command, ...rest] = [...wrapper, AQF, ...args];
  const child = spawn(command, rest, { cwd, env: { TMPDIR: cwd, ...env } });
  const run = { stdout: "", stderr: "", pid: child.pid, kill: () => child.kill("SIGKILL") && run.finished };
  run.interrupt = (signal) => child.kill(signal) && once(child, "close").then(([, endedBy]) => endedBy);
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => (run[stream] += text));
  child.stdin.on("error", () => {}).end(input);
  running.add(child);
  run.finished = once(child, "close").then(([code]) => {
    running.delete(child);
    return { code, stdout: run.stdout, stderr: run.stderr };
  });
  run.closeStdout = () => child.stdout.destroy();
  run.address = () => eventually(() => /http:\/\/[\d.]+:\d+\/[\w/#]*(?=\)?\n)/.exec(run.stderr)?.[0]);
  return run;
}

export const aqf = (args, options) => start(args, options).finished;

/** A file that holds `content`: text, bytes, or anything else as JSON. */
export function fileOf(content) {
  const path = join(scratch(), "input");
  writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

export async function linkOf(form, base, format = "packed") {
  return (await aqf(["link", fileOf(form), "--base", base, "--format", format])).stdout.trim();
}
