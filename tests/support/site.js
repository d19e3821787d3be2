// The built Worker and a browser, for the length of one test file.
import { after } from "node:test";
import { launch, newPage, press, textBox } from "./browser.js";
import { jsonFragment } from "./forms.js";
import { startWorker } from "./workerd.js";

export const [worker, browser] = await Promise.all([startWorker(), launch()]);
after(async () => {
  worker.stop();
  await browser.close();
});

export const linkTo = (form) => `${worker.origin}/#${typeof form === "string" ? form : jsonFragment(form)}`;

/** `form` is a definition or a fragment. `init` runs in the page before its own scripts. */
export async function openForm(t, form, { init, ...options } = {}) {
  const page = await newPage(t, browser, options);
  if (init) await page.context().addInitScript(init);
  await page.goto(linkTo(form));
  await page.getByRole("heading", { level: 1 }).waitFor();
  return page;
}

export const output = async (page) => JSON.parse(await textBox(page, "Answer JSON").inputValue());

export async function prepare(page) {
  await press(page, "Prepare answers");
  return output(page);
}
