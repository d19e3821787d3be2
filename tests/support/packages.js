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

/** The code block of docs/packages.md that holds `words`. */
export const exampleWith = (words) =>
  [...readFileSync("docs/packages.md", "utf8").matchAll(/```\w+\n(.*?)```/gs)].find(([, code]) =>
    code.includes(words),
  )[1];
