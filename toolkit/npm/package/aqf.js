#!/usr/bin/env node
// Runs the binary from this platform's package.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { isatty } from "node:tty";

const PASSED_ON = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);
const isWindows = process.platform === "win32";
const platformPackage = `agent-question-forms-${process.platform}-${process.arch}`;

/** @param {string} message */
function fail(message) {
  console.error(message);
  return process.exit(1);
}

function binary() {
  try {
    return createRequire(import.meta.url).resolve(`${platformPackage}/aqf${isWindows ? ".exe" : ""}`);
  } catch {
    return fail(`The aqf command needs the package ${platformPackage}. Install it beside agent-question-forms.`);
  }
}

const child = spawn(binary(), process.argv.slice(2), { stdio: "inherit" });
child.on("error", (error) => fail(`The aqf command cannot run here: ${error.message}`));

/** @param {NodeJS.Signals} signal */
function passOn(signal) {
  // A terminal sends Ctrl-C to both, and aqf takes a second one for "stop at once".
  if (signal !== "SIGINT" || !isatty(0)) child.kill(signal);
}
for (const signal of PASSED_ON) process.on(signal, passOn);

child.on("exit", (code, signal) => {
  for (const name of PASSED_ON) process.off(name, passOn);
  process.exitCode = code ?? 1;
  if (signal) process.kill(process.pid, signal);
});
