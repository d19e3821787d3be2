import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "acorn";
import { unguardedUses } from "../../scripts/check-browsers.js";

test("the lint names each use of something that the oldest browsers lack, and nothing else", () => {
  const script = [
    "list.toSorted();",
    "URL.canParse(a);",
    "structuredClone(a);",
    "/(?<!a)b/;",
    "a?.b(...c, d);",
    "list.flatMap(f).at(0);",
  ];
  const styles = "a {\n  translate: 1px;\n  color: red;\n}\n\nb,\ni:has(u) {\n}\n";
  assert.deepEqual(unguardedUses({ "a.js": script.join("\n"), "a.css": styles }), [
    "a.js:1: .toSorted",
    "a.js:2: URL.canParse",
    "a.js:3: structuredClone",
    "a.js:4: a regular expression's lookbehind",
    "a.js:5: a spread in a call after ?.",
    "a.css:2: translate",
    "a.css:7: :has in a list with older selectors",
  ]);
});

test("no page has syntax that iOS 15 cannot parse, and the site's last script needs only that of 2015", () => {
  const scriptsIn = (path) =>
    [...readFileSync(path, "utf8").matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => code);
  const ofSite = scriptsIn("build/site/index.html");
  parse(ofSite.at(-1), { ecmaVersion: 2015 });
  const served = ["ask", "respond", "file", "builder", "results"].map((name) =>
    readFileSync(`toolkit/server/assets/${name}.js`, "utf8"),
  );
  for (const code of [...ofSite, ...served, ...scriptsIn("toolkit/relay/assets/page.html")]) {
    assert.doesNotMatch(code, /\(\?<[=!]|\bstatic ?\{/);
  }
});
