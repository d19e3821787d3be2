// Load on a slow phone.
import { readFileSync, statSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { linkOf } from "../support/aqf.js";
import { launch } from "../support/browser.js";
import { longForm } from "../support/forms.js";
import { startWorker } from "../support/workerd.js";
import { inTurns, median, round } from "./figures.js";
import { startPeers } from "./peers.js";
import { mixedForm, onSlowPhone, tableForm } from "./slow-phone.js";

const TURNS = 15;
const PAGE = readFileSync("build/site/index.html", "utf8");

const [browser, worker, peers] = await Promise.all([launch("chromium"), startWorker(), startPeers()]);

const paint = (url) => onSlowPhone(browser, url, (page) => page.evaluate(() => window.painted));
const linkTo = (form) => linkOf(form, worker.origin);
const lastLanguage = [...PAGE.matchAll(/json" lang="([\w-]+)/g)].at(-1)[1];

/** The limit: the form as our page has drawn it, with the styles that precede the script, and with no script. */
async function withoutScript(form) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  await page.goto(await linkTo(form));
  await page.locator("input").first().waitFor();
  const drawn = await page.locator("#app").evaluate((app) => app.outerHTML);
  await page.close();
  return peers.publish(`${PAGE.slice(0, PAGE.indexOf("<main>"))}<main>${drawn}</main>`);
}

const [few, many, table] = [mixedForm(10), mixedForm(200), tableForm(25)];
const urls = {
  few: await linkTo(few),
  fewWithoutScript: await withoutScript(few),
  fewInSurvey: peers.survey(few),
  fewBare: peers.bare(few),
  fewInLastLanguage: await linkTo({ ...few, lang: lastLanguage }),
  table: await linkTo(table),
  tableInSurvey: peers.survey(table),
  largest: await linkTo(longForm(200, 100)),
  many: await linkTo(many),
  manyInSurvey: peers.survey(many),
  manyBare: peers.bare(many),
};
const turns = await inTurns(TURNS, urls, paint);
const time = (name) => median(turns[name]);
const beside = (ours, survey, bare) => ({
  "ours, ms": round(time(ours)),
  "SurveyJS, ms": round(time(survey)),
  "bare HTML, ms": bare && round(time(bare)),
  "times faster": round(time(survey) / time(ours), 1),
});
console.table({
  "10 questions": beside("few", "fewInSurvey", "fewBare"),
  [`10 questions in ${lastLanguage}`]: beside("fewInLastLanguage", "fewInSurvey", "fewBare"),
  "200 questions": beside("many", "manyInSurvey", "manyBare"),
  "a table of 25 entries": beside("table", "tableInSurvey"),
});
console.table({
  "10 questions with no script": {
    ms: round(time("fewWithoutScript")),
    "ours beside that": round(time("few") / time("fewWithoutScript"), 2),
  },
});
console.table({
  "200 questions of 100 options": {
    "first screen, ms": round(time("largest")),
    "times that of 10 questions": round(time("largest") / time("few"), 2),
  },
});

console.table({
  "bytes in brotli": {
    "before a simple form paints": brotliCompressSync(PAGE.slice(0, PAGE.indexOf("</script>"))).length,
    ours: statSync("build/site/index.html.br").size,
    SurveyJS: peers.surveyBytes,
  },
});
await browser.close();
worker.stop();
