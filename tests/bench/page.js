// Load and typing on a slow phone.
import { statSync } from "node:fs";
import { linkOf } from "../support/aqf.js";
import { launch } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { startWorker } from "../support/workerd.js";
import { inTurns, median, quantile, round } from "./figures.js";
import { startPeers } from "./peers.js";

const [browser, worker, peers] = await Promise.all([launch(), startWorker(), startPeers()]);

/** Five types in turn; every fifth question depends on the first of its five. */
const mixedForm = (count) =>
  formOf(
    ...Array.from({ length: count }, (_, index) => ({
      label: `What do you think of part ${index} of the plan?`,
      type: ["text", "radio", "multiselect", "select", "textarea"][index % 5],
      options: [1, 2, 3].includes(index % 5) ? ["Keep it", "Change it", "Drop it", "Ask later"] : undefined,
      showIf: index % 5 === 4 ? { id: `q${index - 4}` } : undefined,
    })),
  );

function instrument() {
  const afterPaint = (report) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => report(performance.now());
      port2.postMessage(0);
    });
  window.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("input")) return;
      observer.disconnect();
      afterPaint(resolve);
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  addEventListener("keydown", ({ timeStamp }) => {
    window.typed = new Promise((resolve) =>
      addEventListener("input", () => afterPaint((now) => resolve(now - timeStamp)), { once: true }),
    );
  });
}

async function onSlowPhone(url, measure) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  await page.addInitScript(instrument);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1.6e6 / 8,
    uploadThroughput: 0.75e6 / 8,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // A new profile is busy for a moment.
  await page.waitForTimeout(500);
  await page.goto(url);
  const result = await measure(page);
  await page.close();
  return result;
}

async function keystrokes(page) {
  await page.waitForTimeout(5000);
  await page.locator("input").first().click();
  const times = [];
  for (const key of "the quick brown fox jumps over the lazy dog and back".replaceAll(" ", "")) {
    await page.keyboard.press(key);
    times.push(await page.evaluate(() => window.typed));
    await page.waitForTimeout(100);
  }
  return times;
}

const [load, typing] = [{}, {}];
for (const count of [10, 200]) {
  const form = mixedForm(count);
  const ours = await linkOf(form, worker.origin);
  const urls = { ours, survey: peers.survey(form), bare: peers.bare(form) };
  const times = await inTurns(7, urls, (url) => onSlowPhone(url, (page) => page.evaluate(() => window.painted)));
  const [us, survey, bare] = Object.values(times).map(median);
  load[`${count} questions`] = {
    "ours, ms": round(us),
    "SurveyJS, ms": round(survey),
    "bare HTML, ms": round(bare),
    "times faster": round(survey / us, 1),
  };
  const keys = await onSlowPhone(ours, keystrokes);
  typing[`${count} questions`] = {
    "keystroke to paint, median ms": round(median(keys), 1),
    "95th percentile": round(quantile(keys, 0.95), 1),
    slowest: round(Math.max(...keys), 1),
  };
}
console.table(load);
console.table(typing);
console.table({ "bytes in brotli": { ours: statSync("build/site/index.html.br").size, SurveyJS: peers.surveyBytes } });
await browser.close();
worker.stop();
