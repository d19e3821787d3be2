// What heavy forms cost the page at one and ten times their size, with the renderer's heap capped at 1 GB.
import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { launch } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { HEAVY_FORMS, packedFragment } from "../support/heavy-forms.js";
import { startWorker } from "../support/workerd.js";
import { inTurns, median, round } from "./figures.js";

const ROUNDS = 3;
const PATIENCE_MS = 20_000;

/** Resolves with the page's clock once every card is drawn and painted. */
async function settled() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const count = () => document.getElementsByTagName("*").length;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  for (let before = 0; before !== count(); await frame()) before = count();
  await frame();
  return performance.now();
}

/** Resident memory, since the DOM and its layout lie outside the JS heap. */
async function rendererMegabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return Math.max(...sizes.trim().split(/\s+/).map(Number)) / 1024;
}

/** What a tab that freezes or crashes counts as. */
const FROZEN = { ms: Infinity, megabytes: NaN, elements: NaN };

async function open(browser, url) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  async function measure() {
    await page.goto(url);
    await page.waitForSelector("#app .form", { state: "attached" });
    const ms = await page.evaluate(settled);
    const elements = await page.evaluate(() => document.querySelectorAll("#app *").length);
    return { ms, elements, megabytes: await rendererMegabytes(browser) };
  }
  const figures = await Promise.race([measure().catch(() => FROZEN), pause(PATIENCE_MS, FROZEN, { ref: false })]);
  await page.close();
  return figures;
}

/** Prints a line for each shape. `only` is a pattern for their names. */
export async function benchPageLimits({ only = /./, rounds = ROUNDS } = {}) {
  const [browser, worker] = await Promise.all([
    launch("headless-shell", ["--js-flags=--max-old-space-size=1024"]),
    startWorker(),
  ]);
  const shapes = { "one question, for comparison": () => formOf({}), ...HEAVY_FORMS };
  const lines = {};
  for (const [name, formAt] of Object.entries(shapes).filter(([name]) => only.test(name))) {
    const linkAt = (scale) => `${worker.origin}/#${packedFragment(formAt(scale))}`;
    const turns = await inTurns(rounds, { 1: linkAt(1), 10: linkAt(10) }, (url) => open(browser, url));
    const figure = (scale, key) => median(turns[scale].map((turn) => turn[key]));
    lines[name] = {
      "ms at 1×": round(figure(1, "ms")),
      "ms at 10×": round(figure(10, "ms")),
      "time ratio": round(figure(10, "ms") / figure(1, "ms"), 1),
      "MB at 10×": round(figure(10, "megabytes")),
      "memory ratio": round(figure(10, "megabytes") / figure(1, "megabytes"), 1),
      "elements at 10×": figure(10, "elements"),
    };
  }
  console.table(lines);
  await browser.close();
  worker.stop();
}
