import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { answersOf, ask, env, personAt } from "../support/relay.js";
import { eventually, freePort, scratch } from "../support/scratch.js";

// `make test` builds the archive, and sets the variables that keep wrangler on loopback.
const skip = !process.env.CLOUDFLARE_CF_FETCH_ENABLED && "run by make test";

/** Unpacks an archive outside the checkout, checks that wrangler would deploy it, and runs it. Gives its address. */
async function runArchive(t, name, { folder = ".", flags = [] } = {}) {
  const root = scratch();
  const wrangler = resolve("node_modules/wrangler/wrangler-dist/cli.js");
  const options = { cwd: join(root, folder), env: { ...process.env, PATH: "" } };
  execFileSync("tar", ["-xzf", resolve("dist", name)], { cwd: root });
  assert.match(`${execFileSync(process.execPath, [wrangler, "deploy", "--dry-run"], options)}`, /Total Upload/);

  const port = await freePort();
  const dev = spawn(
    process.execPath,
    [wrangler, "dev", "--local", "--port", port, "--inspector-port", await freePort(), ...flags],
    { ...options, stdio: "ignore", detached: true },
  );
  t.after(() => process.kill(-dev.pid, "SIGKILL"));
  const origin = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(origin).catch(() => {}));
  return origin;
}

test("the site's archive runs and deploys with wrangler alone", { skip }, async (t) => {
  const origin = await runArchive(t, "agent-question-forms.tar.gz");
  assert.equal(await (await fetch(`${origin}/llms.txt`)).text(), readFileSync("build/site/llms.txt", "utf8"));
  assert.equal(await (await fetch(origin)).text(), readFileSync("build/site/index.html", "utf8"));
});

test("so does the relay's, and answers come through it", { skip }, async (t) => {
  const flags = ["--var", `AQF_CREATE_KEY:${env.AQF_CREATE_KEY}`];
  const origin = await runArchive(t, "aqf-relay.tar.gz", { folder: "relay", flags });
  assert.equal(await (await fetch(`${origin}/a`)).text(), readFileSync("toolkit/relay/assets/page.html", "utf8"));
  const { run, url } = await ask(t, { origin });
  await (await personAt(url)).send(answersOf("Cake"));
  assert.deepEqual(JSON.parse((await run.finished).stdout), answersOf("Cake"));
});
