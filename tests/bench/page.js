// Load and typing on a slow phone.
import { readFileSync, statSync } from "node:fs";
import { linkOf } from "../support/aqf.js";
import { launch } from "../support/browser.js";
import { formOf, longForm } from "../support/forms.js";
import { startWorker } from "../support/workerd.js";
import { inTurns, median, quantile, round } from "./figures.js";
import { startPeers } from "./peers.js";

const [browser, worker, peers] = await Promise.all([launch("chromium"), startWorker(), startPeers()]);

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

const paint = (url) => onSlowPhone(url, (page) => page.evaluate(() => window.painted));
const linkTo = (form) => linkOf(form, worker.origin);
const lastLanguage = [...readFileSync("build/site/index.html", "utf8").matchAll(/json" lang="([\w-]+)/g)].at(-1)[1];

const [few, many] = [mixedForm(10), mixedForm(200)];
const urls = {
  few: await linkTo(few),
  fewInSurvey: peers.survey(few),
  fewBare: peers.bare(few),
  fewInLastLanguage: await linkTo({ ...few, lang: lastLanguage }),
  largest: await linkTo(longForm(200, 100)),
  many: await linkTo(many),
  manyInSurvey: peers.survey(many),
  manyBare: peers.bare(many),
};
const turns = await inTurns(7, urls, paint);
const time = (name) => median(turns[name]);
const beside = (ours, survey, bare) => ({
  "ours, ms": round(time(ours)),
  "SurveyJS, ms": round(time(survey)),
  "bare HTML, ms": round(time(bare)),
  "times faster": round(time(survey) / time(ours), 1),
});
console.table({
  "10 questions": beside("few", "fewInSurvey", "fewBare"),
  [`10 questions in ${lastLanguage}`]: beside("fewInLastLanguage", "fewInSurvey", "fewBare"),
  "200 questions": beside("many", "manyInSurvey", "manyBare"),
});
console.table({
  "200 questions of 100 options": {
    "first screen, ms": round(time("largest")),
    "times that of 10 questions": round(time("largest") / time("few"), 2),
  },
});

const keys = await inTurns(3, { 10: urls.few, 200: urls.many }, (url) => onSlowPhone(url, keystrokes));
const typing = (times) => ({
  "keystroke to paint, median ms": round(median(times), 1),
  "95th percentile": round(quantile(times, 0.95), 1),
  slowest: round(Math.max(...times), 1),
  "times that of 10 questions": round(median(times) / median(keys[10].flat()), 2),
});
console.table({ "10 questions": typing(keys[10].flat()), "200 questions": typing(keys[200].flat()) });
console.table({ "bytes in brotli": { ours: statSync("build/site/index.html.br").size, SurveyJS: peers.surveyBytes } });
await browser.close();
worker.stop();
