// The built packages, installed outside the checkout, where no Rust is on the PATH.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratch } from "./scratch.js";

const FOLDER = resolve(process.env.AQF_PACKAGES ?? "build/packages");
export const archives = (ending) =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(FOLDER, name));

export const inVenv = (name) => resolve("build/venv/bin", name);

const programs = scratch();
symlinkSync(process.execPath, join(programs, "node"));
for (const name of ["npm", "npx", "sh"]) {
  symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), join(programs, name));
}
export const BARE_ENV = {
  PATH: programs,
  HOME: scratch(),
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
};

export const run = (program, args, { env, ...options } = {}) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", env: { ...BARE_ENV, ...env }, ...options });

export function installWithNpm(some = archives(".tgz")) {
  const cwd = scratch();
  run("npm", ["install", "--prefix", cwd, "--ignore-scripts", "--no-audit", ...some], { cwd });
  return cwd;
}

/** A Python that has our package and nothing else. */
export function installWithPip() {
  const venv = scratch();
  run(inVenv("python"), ["-m", "venv", "--without-pip", venv]);
  run(inVenv("pip"), ["--python", join(venv, "bin/python"), "install", "--no-index", ...archives(".whl")]);
  return { venv, python: (args, options) => run(join(venv, "bin/python"), args, { cwd: venv, ...options }) };
}

/** The folder with Pydantic and the agent frameworks, for PYTHONPATH. */
export const PYTHON_LIBRARIES = run(inVenv("python"), ["-c", "import site; print(site.getsitepackages()[0])"]).trim();

/** The code block of docs/packages.md that holds `words`. */
export const exampleWith = (words) =>
  [...readFileSync("docs/packages.md", "utf8").matchAll(/```\w+\n(.*?)```/gs)].find(([, code]) =>
    code.includes(words),
  )[1];
