import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../support/find-browser.js";
import { mainFlow } from "./main-flow.js";

test("the main flow in Firefox", async (t) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    timeout: 120_000,
    // Keeps Firefox's own services off the network.
    extraPrefsFirefox: { "network.dns.forceResolve": "127.0.0.1" },
  });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  const find = (xpath) => page.waitForSelector(`xpath/${xpath}`);
  await mainFlow(t, {
    goto: (url) => (page.url().startsWith("http") ? page.evaluate((url) => location.assign(url), url) : page.goto(url)),
    reload: () => page.reload(),
    run: (fn, argument) => page.evaluate(fn, argument),
    click: async (xpath) => (await find(xpath)).click(),
    type: async (xpath, text) => (await find(xpath)).type(text),
    async paste(xpath) {
      await (await find(xpath)).click();
      await page.keyboard.down(process.platform === "darwin" ? "Meta" : "Control");
      await page.keyboard.press("v");
    },
  });
});
