// Load on a slow phone.
import { readFileSync, statSync } from "node:fs";
import { linkOf } from "../support/aqf.js";
import { launch } from "../support/browser.js";
import { longForm } from "../support/forms.js";
import { startWorker } from "../support/workerd.js";
import { inTurns, median, round } from "./figures.js";
import { startPeers } from "./peers.js";
import { mixedForm, onSlowPhone } from "./slow-phone.js";

const [browser, worker, peers] = await Promise.all([launch("chromium"), startWorker(), startPeers()]);

const paint = (url) => onSlowPhone(browser, url, (page) => page.evaluate(() => window.painted));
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

console.table({ "bytes in brotli": { ours: statSync("build/site/index.html.br").size, SurveyJS: peers.surveyBytes } });
await browser.close();
worker.stop();
