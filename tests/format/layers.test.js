import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { scratch } from "../support/scratch.js";

test("runtime/format, copied out alone, loads in Node and reads a link", () => {
  const cwd = scratch();
  cpSync("runtime/format", cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), '{"type":"module"}');
  const modules = readdirSync(cwd, { recursive: true }).filter((name) => name.endsWith(".js"));
  const program = `
    for (const name of ${JSON.stringify(modules)}) await import("./" + name);
    const { readFragment } = await import("./links/index.js");
    console.log((await readFragment("id=a&title=Alone&yesno=b&label=B&end")).form.title);`;
  assert.equal(`${execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd })}`, "Alone\n");
});

function lintRulesBrokenBy(path, code) {
  const cwd = scratch();
  cpSync("biome.json", join(cwd, "biome.json"));
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), code);
  const lint = spawnSync(resolve("node_modules/.bin/biome"), ["lint", "--vcs-enabled=false", path], { cwd });
  return [...new Set(`${lint.stderr}`.match(/noRestricted\w+/g))];
}

test("the linter holds the layers", () => {
  for (const [path, code, broken] of [
    ["runtime/format/a.js", 'import "../form/dom.js";', ["noRestrictedImports"]],
    ["runtime/format/types/a.js", 'import "../../pages/site/main.js";', ["noRestrictedImports"]],
    ["runtime/format/a.js", 'import "languages";', ["noRestrictedImports"]],
    ["runtime/format/a.js", "document.title;", ["noRestrictedGlobals"]],
    ["runtime/form/a.js", 'import "../pages/shared/drafts.js";', ["noRestrictedImports"]],
    ["runtime/form/a.js", "location.hash;", ["noRestrictedGlobals"]],
    ["runtime/form/a.js", 'import "../format/links/index.js";', []],
  ]) {
    assert.deepEqual(lintRulesBrokenBy(path, code), broken, `${path}: ${code}`);
  }
});
