import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../support/find-browser.js";
import { filesFlow } from "./files-flow.js";
import { mainFlow, offlineFlow, onStaticHost } from "./main-flow.js";
import { partsFlow } from "./parts-flow.js";
import { relayFlow } from "./relay-flow.js";

// Each keeps the browser's own services off the network.
const ENGINES = {
  firefox: { browser: "firefox", extraPrefsFirefox: { "network.dns.forceResolve": "127.0.0.1" } },
  chromium: {
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--lang=en-US",
      // Chromium will not start its sandbox as root.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
};

function driving(page) {
  const find = (xpath) => page.waitForSelector(`xpath/${xpath}`);
  return {
    goto: (url) => (page.url().startsWith("http") ? page.evaluate((url) => location.assign(url), url) : page.goto(url)),
    reload: () => page.reload(),
    run: (fn, argument) => page.evaluate(fn, argument),
    click: async (xpath) => (await find(xpath)).click(),
    type: async (xpath, text) => (await find(xpath)).type(text),
    async paste(xpath) {
      const modifier = process.platform === "darwin" ? "Meta" : "Control";
      await (await find(xpath)).click();
      await page.keyboard.down(modifier);
      await page.keyboard.press("v");
      await page.keyboard.up(modifier);
    },
  };
}

for (const [name, options] of Object.entries(ENGINES)) {
  test(`the main flow in ${name}`, async (t) => {
    const browser = await puppeteer.launch({ executablePath: findBrowser(name), timeout: 120_000, ...options });
    t.after(() => browser.close());
    const newTab = async () => driving(await browser.newPage());
    await t.test("on the Worker", async (t) => mainFlow(t, await newTab()));
    await t.test("from the static folder", async (t) => mainFlow(t, await newTab(), onStaticHost));
    await t.test("while its parts arrive", async (t) => partsFlow(t, await browser.newPage()));
    await t.test("through either relay", async (t) => relayFlow(t, await newTab()));
    await t.test("with pictures and a photo", async (t) => filesFlow(t, await browser.newPage()));
    await t.test("from an offline file", async (t) => offlineFlow(t, await newTab()));
  });
}
