// A Python of the project's own, in build/venv. Run as a script, it installs what the checks and tests need.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./run.js";

const isWindows = process.platform === "win32";

/** @param {string} name */
export const inVenv = (name) => resolve("build/venv", isWindows ? "Scripts" : "bin", name);

/** @param {"build" | "test"} purpose */
export function installRequirements(purpose) {
  if (!existsSync(inVenv(isWindows ? "pip.exe" : "pip")))
    run(isWindows ? "python" : "python3", "-m", "venv", "build/venv");
  const list = `toolkit/python/requirements-${purpose}.txt`;
  run(inVenv("pip"), "install", "--quiet", "--disable-pip-version-check", "--no-compile", "-r", list);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) installRequirements("test");
