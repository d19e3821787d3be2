import assert from "node:assert/strict";
import { after, test } from "node:test";
import { bundle } from "../../scripts/bundler.js";
import { launch, newPage, press, textBox } from "../support/browser.js";

const browser = await launch();
after(() => browser.close());

test("two forms in two languages work side by side, and leave the page alone", async (t) => {
  const page = await newPage(t, browser);
  await page.setContent('<title>Host</title><div id="en"></div><div id="de"></div>');
  await page.addScriptTag({
    content: await bundle({ entry: "tests/site/two-forms.page.js", sections: ["form", "send"] }),
  });
  const [english, german] = ["#en", "#de"].map((id) => page.locator(id));
  const sent = async (root) => JSON.parse(await root.getAttribute("data-sent")).answers.map(({ value }) => value);

  await press(german, "Antworten senden");
  await german.getByText("Beantworten Sie diese Frage.").first().waitFor();
  assert.equal(await english.getByText("Answer this question.").count(), 0);
  const ids = await page.evaluate(() => [...document.querySelectorAll("[id]")].map(({ id }) => id));
  assert.equal(new Set(ids).size, ids.length);

  await english.getByRole("radio", { name: "Yes" }).check();
  await german.getByRole("radio", { name: "Nein" }).check();
  await textBox(english, "Sum").fill("1.500");
  await textBox(german, "Sum").fill("1,500");
  await press(english, "Send answers");
  await english.getByText("Thank you").waitFor();
  await press(german, "Antworten senden");
  await german.getByText("Vielen Dank").waitFor();
  assert.deepEqual(await sent(english), [true, "1.500"]);
  assert.deepEqual(await sent(german), [false, "1.500"]);
  assert.equal(await page.title(), "Host");
});
