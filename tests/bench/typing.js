// What a keystroke costs on a slow phone, in large forms beside a small one.
import { launch } from "../support/browser.js";
import { formOf } from "../support/forms.js";
import { largeTable, packedFragment } from "../support/heavy-forms.js";
import { startWorker } from "../support/workerd.js";
import { inTurns, median, quantile, round } from "./figures.js";
import { mixedForm, onSlowPhone } from "./slow-phone.js";

const [browser, worker] = await Promise.all([launch("chromium"), startWorker()]);

const DESKTOP = 1100;
const LETTERS = "the quick brown fox jumps over the lazy dog and back".replaceAll(" ", "");
/** Each key changes the sum. The first marks the cell as changed, and it stays so. */
const DIGITS = ["0", "1", ...Array.from({ length: 20 }, (_, at) => [`${at % 10}`, "Backspace"]).flat()];

const step = (at) => (at % 20 ? `- Step ${at}: check the \`orders\` table` : `## Stage ${at / 20}`);
const review = formOf({ type: "review", content: Array.from({ length: 2000 }, (_, at) => step(at)).join("\n") });

const firstInput = (page) => page.locator("input").first().click();

async function summedCell(page) {
  await page.locator(".opened input, .entry-table .value").nth(1).click();
  await page.keyboard.press("End");
}

/** `reach` brings the person to a box. Each case is compared with 10 questions at its own width. */
const CASES = {
  "10 questions": { form: mixedForm(10), reach: firstInput },
  "200 questions": { form: mixedForm(200), reach: firstInput },
  "table of 100 by 10": {
    form: largeTable(100, 10),
    keys: DIGITS,
    reach: (page) =>
      page
        .locator(".line")
        .first()
        .click()
        .then(() => summedCell(page)),
  },
  "review of 2,000 lines": {
    form: review,
    async reach(page) {
      await page.getByText("Step 3:").first().click();
      await page.locator(".passage-tools").getByText("Reword").click();
    },
  },
  "10 questions, wide": { form: mixedForm(10), reach: firstInput, width: DESKTOP },
  "table of 100 by 10, wide": { form: largeTable(100, 10), keys: DIGITS, reach: summedCell, width: DESKTOP },
};

function keystrokes({ form, reach, keys = LETTERS, width }) {
  async function measure(page) {
    await page.waitForTimeout(5000);
    await reach(page);
    const times = [];
    for (const key of keys) {
      await page.keyboard.press(key);
      times.push(await page.evaluate(() => window.typed));
      await page.waitForTimeout(100);
    }
    return times;
  }
  return onSlowPhone(browser, `${worker.origin}/#${packedFragment(form)}`, measure, width);
}

const turns = await inTurns(Number(process.env.TURNS ?? 3), CASES, keystrokes);
function figuresOf(name) {
  const times = turns[name].flat();
  const small = turns[CASES[name].width ? "10 questions, wide" : "10 questions"].flat();
  return {
    "keystroke to paint, median ms": round(median(times), 1),
    "95th percentile": round(quantile(times, 0.95), 1),
    slowest: round(Math.max(...times), 1),
    "times that of 10 questions": round(median(times) / median(small), 2),
  };
}
console.table(Object.fromEntries(Object.keys(CASES).map((name) => [name, figuresOf(name)])));
await browser.close();
worker.stop();
