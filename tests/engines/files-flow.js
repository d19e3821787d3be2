// Each engine turns, scales and stores a photo with its own code.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { appearanceOf, folderOf, LOCATION, phonePhoto, png, UPRIGHT } from "../support/files.js";
import { formOf } from "../support/forms.js";
import { ask, startRelay } from "../support/relay.js";
import { eventually } from "../support/scratch.js";

export async function filesFlow(t, page) {
  const run = (fn, argument) => page.evaluate(fn, argument);
  const folder = folderOf({ "a.png": png(300, 200), "b.png": png(300, 200), "photo.jpg": await phonePhoto(run) });
  const options = ["a", "b"].map((value) => ({ value, image: join(folder, `${value}.png`) }));
  const form = { ...formOf({ type: "radio", options }, { type: "file", accept: "image" }), lang: "en" };
  const asked = await ask(t, await startRelay(t, "aqf serve"), { form, args: ["--pictures-from", folder] });

  await page.goto(asked.url);
  await (await page.waitForSelector("img[alt=b]", { visible: true })).click();
  await (await page.$("input[type=file]")).uploadFile(join(folder, "photo.jpg"));
  await page.waitForSelector(".thumbnail canvas");
  await page.reload();
  await page.waitForSelector(".thumbnail canvas");
  await (await page.$('xpath///button[text()="Send answers"]')).click();

  const [choice, { files }] = JSON.parse((await asked.run.finished).stdout).answers;
  const saved = readFileSync(files[0].path);
  assert.deepEqual([choice.value, await appearanceOf(run, saved), saved.includes(LOCATION)], ["b", UPRIGHT, false]);
  await eventually(() => run(() => document.querySelector("#app").textContent.includes("has received it")));
}
