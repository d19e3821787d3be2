// A browser seals answers with its own WebCrypto, and the real `aqf` opens them.
import assert from "node:assert/strict";
import { answersOf, ask, HOME_NAMES, startRelay } from "../support/relay.js";
import { eventually } from "../support/scratch.js";

export async function relayFlow(t, browser) {
  for (const home of HOME_NAMES) {
    const { run, url } = await ask(t, await startRelay(t, home));
    await browser.goto(url);
    await eventually(() => browser.run((wanted) => location.href === wanted, url).catch(() => false));
    await browser.type("//input", "Größe");
    await browser.click('//button[text()="Send answers"]');
    assert.deepEqual(JSON.parse((await run.finished).stdout), answersOf("Größe"));
    await eventually(() => browser.run(() => document.querySelector("#app").textContent.includes("has received it")));
  }
}
