// How the site's script is cut into parts, on small made-up bundles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { assignStatements, partOfSentence } from "../../scripts/split/assign.js";
import { link } from "../../scripts/split/link.js";
import { withProblemTextsLifted } from "../../scripts/split/problem-texts.js";
import { statementsOf } from "../../scripts/split/statements.js";

/** Cuts `bundle` into a core with the file main.js, and one part with `code`. */
function split(bundle, ...code) {
  const statements = statementsOf(bundle);
  const partOf = assignStatements(statements, [{ code: ["main.js"] }, { code }]);
  const namesIn = (part) => statements.filter((one) => partOf.get(one) === part).flatMap(({ declares }) => declares);
  return { partOf, namesIn, linked: link(statements, partOf, ["core", "late"]) };
}

const BUNDLE = `// runtime/shared.js
var seen = [];
var helper = () => "lateKey";
// runtime/late.js
var late = () => seen.push(helper());
// runtime/main.js
var main = () => ({ late, seen, say: (t) => t("coreKey") });
report(main);`;

test("a part takes along what only it uses, and shares the rest with the core", () => {
  const { namesIn, partOf, linked } = split(BUNDLE, "late.js#late");
  assert.deepEqual(
    [namesIn(0), namesIn(1)],
    [
      ["seen", "main"],
      ["helper", "late"],
    ],
  );
  assert.deepEqual(
    ["coreKey", "lateKey", "computed"].map((key) => partOfSentence(key, partOf)),
    [0, 1, 1],
  );

  const arrived = [];
  let main;
  const globals = { fromPart: (part) => arrived[part], report: (found) => (main = found) };
  for (const { code, exported } of linked) arrived.push(runInNewContext(`${code}; ${exported}`, { ...globals }));
  main().late();
  assert.deepEqual([...main().seen], ["lateKey"]);
});

test("the build rejects a cut that could not work", () => {
  assert.throws(() => split(BUNDLE, "late.js#renamed"), /has no late.js#renamed/);
  assert.throws(() => split(`${BUNDLE}\nreport(late);`, "late.js"), /main.js uses late .* arrives later/);
  assert.throws(() => split(`${BUNDLE}\nseen = [1];`, "late.js"), /only constants/);
});

test("a problem reads the same once its wording has been lifted out", () => {
  const bundle = `// runtime/format/links/a.js
var read = (key) => fail("a_code", \`The key \${key} is \${key ? \`far too \${"long"}\` : "not there"}.\`);`;
  const lifted = withProblemTextsLifted(bundle);
  assert.doesNotMatch(statementsOf(lifted)[0].code, /The key|far too|not there/);
  const said = (code) => runInNewContext(`${code}; [read("x"), read("")].join()`, { fail: (...all) => all.join() });
  assert.equal(said(lifted), said(bundle));
});
