import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { findBrowser } from "./find-browser.js";

/** The whole Chromium builds a window with toolbars for each profile, which costs as much as the test in it. */
export const launch = (name = "headless-shell", flags = []) =>
  chromium.launch({
    executablePath: findBrowser(name),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", "--disable-quic", ...flags],
  });

/** A page in a fresh profile. The test fails if the page throws or breaks its CSP. */
export async function newPage(t, browser, options = {}) {
  const context = await browser.newContext({ locale: "en-US", viewport: { width: 390, height: 800 }, ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && errors.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  // Scrolled, the progress bar half covers some target, which axe takes for a small one.
  const scrolledTo = await page.evaluate(() => scrollY);
  await page.evaluate(() => scrollTo(0, 0));
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() =>
      axe.run({ preload: false, rules: { "target-size": { enabled: true } } }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
  await page.evaluate((top) => scrollTo(0, top), scrolledTo);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false, "scrolls sideways");
}

export const textBox = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Taps the middle of `target` twice. To the page the taps are 200 ms apart, however long `between` takes. */
export async function doubleTap(target, between) {
  const page = target.page();
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const tap = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  async function tapAt(timestamp) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { ...tap, type, timestamp });
    }
  }
  const now = Date.now() / 1000;
  await tapAt(now - 0.2);
  await between(tap);
  await tapAt(now);
}
