// Run by `make test-webkit`, since it needs WebKitGTK and a display.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { findBrowser } from "../support/find-browser.js";
import { eventually, freePort } from "../support/scratch.js";
import { mainFlow } from "./main-flow.js";

const CONTROL_KEY = "\ue009";

test("the main flow in WebKit", async (t) => {
  const port = await freePort();
  const driver = spawn(findBrowser("webkit"), [`--port=${port}`], { stdio: "ignore", detached: true });
  t.after(() => process.kill(-driver.pid, "SIGKILL"));
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => {}));

  async function command(path, body = {}) {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    assert.ok(reply.ok, JSON.stringify([body, value]));
    return value;
  }
  const { sessionId } = await command("", { capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } } });
  const session = (path, body) => command(`/${sessionId}${path}`, body);
  async function onElement(xpath, action, body) {
    const element = await session("/element", { using: "xpath", value: xpath });
    // The driver's own scrolling does not reach an element that `content-visibility` has skipped.
    const script = `const [element, done] = arguments;
      element.scrollIntoView({ block: "center" });
      requestAnimationFrame(() => requestAnimationFrame(() => done()));`;
    await session("/execute/async", { script, args: [element] });
    return session(`/element/${Object.values(element)[0]}/${action}`, body);
  }
  await mainFlow(t, {
    goto: (url) => session("/url", { url }),
    reload: () => session("/refresh"),
    run: (fn, argument) => session("/execute/sync", { script: `return (${fn})(arguments[0])`, args: [argument] }),
    click: (xpath) => onElement(xpath, "click"),
    type: (xpath, text) => onElement(xpath, "value", { text }),
    paste: (xpath) => onElement(xpath, "value", { text: `${CONTROL_KEY}v` }),
  });
});
