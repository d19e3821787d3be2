import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { eventually, freePort, scratch } from "../support/scratch.js";

// `make test` builds the archive, and sets the variables that keep wrangler on loopback.
const skip = !process.env.CLOUDFLARE_CF_FETCH_ENABLED && "run by make test";

test("the archive runs and deploys with wrangler alone, outside the checkout", { skip }, async (t) => {
  const cwd = scratch();
  const wrangler = resolve("node_modules/wrangler/wrangler-dist/cli.js");
  const options = { cwd, env: { ...process.env, PATH: "" } };
  execFileSync("tar", ["-xzf", resolve("dist/agent-question-forms.tar.gz")], { cwd });
  assert.match(`${execFileSync(process.execPath, [wrangler, "deploy", "--dry-run"], options)}`, /Total Upload/);

  const port = await freePort();
  const dev = spawn(
    process.execPath,
    [wrangler, "dev", "--local", "--port", port, "--inspector-port", await freePort()],
    { ...options, stdio: "ignore", detached: true },
  );
  t.after(() => process.kill(-dev.pid, "SIGKILL"));
  const reply = await eventually(() => fetch(`http://127.0.0.1:${port}/llms.txt`).catch(() => {}));
  assert.equal(await reply.text(), readFileSync("build/site/llms.txt", "utf8"));
  assert.equal(await (await fetch(`http://127.0.0.1:${port}/`)).text(), readFileSync("build/site/index.html", "utf8"));
});
