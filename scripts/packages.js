// Writes the wheel and the npm archives for this platform. It needs no make or shell, so it runs on Windows too.
//   --out FOLDER      in place of dist
//   --dev             unoptimised and with the programs that `make test` has built
import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { elementScript } from "./element.js";
import { installRequirements, inVenv } from "./python.js";
import { run } from "./run.js";

const NAME = "agent-question-forms";
const WASM = "wasm32-unknown-unknown";

const { values: flags } = parseArgs({
  options: { out: { type: "string" }, dev: { type: "boolean" } },
});
const out = resolve(flags.out ?? "dist");
const platform = `${process.platform}-${process.arch}`;
const command = process.platform === "win32" ? "aqf.exe" : "aqf";
const [profile, wasmProfile] = flags.dev ? ["dev", "dev"] : ["release", "wasm"];
const metadata = JSON.parse(`${execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"])}`);
const { version } = metadata.packages.find((/** @type {{ name: string }} */ { name }) => name === "aqf");

/** @type {(target: string, profile: string, name: string) => string} */
const built = (target, profile, name) =>
  resolve(metadata.target_directory, target, profile === "dev" ? "debug" : profile, name);

/** @param {string} path */
function emptyFolder(path) {
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path, { recursive: true });
  return path;
}

/** @type {(folder: string, manifest: object) => void} */
function pack(folder, manifest) {
  cpSync("LICENSE", `${folder}/LICENSE`);
  writeFileSync(`${folder}/package.json`, `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
  // Through a shell, because npm is a batch file on Windows.
  execSync("npm pack --silent", {
    cwd: folder,
    stdio: "inherit",
    env: { ...process.env, npm_config_pack_destination: out },
  });
}

/** @param {string} binary */
function packCommand(binary) {
  const folder = emptyFolder("build/npm/command");
  cpSync(binary, `${folder}/${command}`);
  pack(folder, {
    name: `${NAME}-${platform}`,
    description: `The aqf command of ${NAME}`,
    license: "MIT",
    os: [process.platform],
    cpu: [process.arch],
    libc: process.platform === "linux" ? ["glibc"] : undefined,
  });
}

async function packLibrary() {
  run("cargo", "build", "--locked", "-p", "aqf-npm", "--target", WASM, "--profile", wasmProfile);
  const bindings = resolve("build/npm/bindings");
  run(built("", "dev", "aqf-bindgen"), built(WASM, wasmProfile, "aqf_npm.wasm"), bindings);
  const folder = emptyFolder("build/npm/library");
  cpSync("toolkit/npm/package", folder, { recursive: true });
  writeFileSync(`${folder}/element.js`, await elementScript());
  // The Wasm stands inside the script, so that no bundler has to find it.
  await build({
    entryPoints: ["toolkit/npm/src/index.js"],
    outfile: `${folder}/index.js`,
    bundle: true,
    format: "esm",
    target: "es2022",
    alias: { native: `${bindings}/bindings.js`, "native-bytes": `${bindings}/bindings_bg.wasm` },
    external: ["#run-command"],
    loader: { ".wasm": "binary" },
  });
  // It does not depend on the command's package: npm would ask the registry for that name, which is not ours.
  pack(folder, JSON.parse(readFileSync(`${folder}/package.json`, "utf8")));
}

/** @param {string} binary */
function buildWheel(binary) {
  installRequirements("build");
  cpSync(binary, `${emptyFolder("build/wheel-data/scripts")}/${command}`);
  const project = ["--interpreter", inVenv("python")];
  run(inVenv("maturin"), "build", "--locked", "--profile", profile, ...project, "--out", out);
}

mkdirSync(out, { recursive: true });
if (!flags.dev) {
  run("cargo", "build", "--locked", "-p", "aqf-bindgen");
  run("cargo", "build", "--locked", "--release", "-p", "aqf");
}
const binary = built("", profile, command);
packCommand(binary);
await packLibrary();
buildWheel(binary);
