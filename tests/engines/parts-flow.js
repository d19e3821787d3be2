// The site's parts in each engine, driven by Puppeteer.
import assert from "node:assert/strict";
import { CORRECTION_FORMS, jsonFragment, SAMPLE_FORMS } from "../support/forms.js";
import { startSlowReply, USABLE_END } from "../support/slow-reply.js";

const answersOn = async (page) => {
  const json = await page.waitForFunction(() => document.querySelector("#json")?.value);
  return JSON.parse(await json.jsonValue());
};

/** A simple form is answered before the finish has arrived. Then each sample is opened, prepared and declined. */
export async function partsFlow(t, page) {
  const errors = [];
  // Firefox looks for an icon by itself, and reports that the policy stopped it.
  page.on("pageerror", ({ message }) => message.includes("favicon.ico") || errors.push(message));
  const reply = await startSlowReply(t, USABLE_END);
  const loaded = page.goto(`${reply.origin}/#id=a&title=T&lang=en&text=name&label=Name&end`, { timeout: 0 });
  const prepare = await page.waitForSelector("button::-p-text(Prepare answers)");
  await page.type("#q0", "Ada");
  await prepare.click();
  reply.sendRest();
  await loaded;
  assert.equal((await answersOn(page)).answers[0].value, "Ada");

  for (const [name, form] of [...CORRECTION_FORMS, ...SAMPLE_FORMS]) {
    await page.evaluate((hash) => location.assign(hash), `#${jsonFragment({ ...form, id: name, lang: "en" })}`);
    await page.waitForFunction((title) => document.title === title, {}, form.title);
    const press = (label) => page.$eval(`button::-p-text(${label})`, (button) => button.click());
    await press("Prepare answers");
    await page.waitForFunction(
      () => document.querySelector("#json").value || document.querySelector("#app [role=alert] li"),
    );
    await press("Decline");
    assert.equal((await answersOn(page)).status, "declined", name);
  }
  // Each placeholder in the styles has been given its part's rules.
  const rulesBeforePlaceholders = await page.evaluate(() =>
    [...document.styleSheets[0].cssRules].flatMap((rule, at, all) =>
      rule.selectorText?.startsWith("aqf-") ? all[at - 1].cssRules?.length : [],
    ),
  );
  assert.ok(rulesBeforePlaceholders.length && rulesBeforePlaceholders.every(Boolean));
  assert.deepEqual(errors, []);
}
