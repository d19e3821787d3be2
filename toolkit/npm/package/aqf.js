#!/usr/bin/env node
// Runs the binary from this platform's package.
import { spawn } from "node:child_process";
import { isatty } from "node:tty";
import { commandPath, MISSING } from "./command-path.js";

const PASSED_ON = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/** @param {string} message */
function fail(message) {
  console.error(message);
  return process.exit(1);
}

const child = spawn(commandPath() ?? fail(MISSING), process.argv.slice(2), { stdio: "inherit" });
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
