// Older browsers, simulated by taking features away from a new one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { aqf, fileOf } from "../support/aqf.js";
import { newPage, press, textBox } from "../support/browser.js";
import { dataImage, png } from "../support/files.js";
import { CORRECTION_FORMS, EVERY_TYPE, formOf, WITH_GROUPS } from "../support/forms.js";
import { packedFragment } from "../support/heavy-forms.js";
import { browser, linkTo, openForm, prepare } from "../support/site.js";

/** Runs in the page, before its own scripts. */
function asOnIos15() {
  for (const name of ["DecompressionStream", "structuredClone"]) delete window[name];
  for (const name of ["at", "findLast", "findLastIndex", "toSorted", "with"]) delete Array.prototype[name];
  delete String.prototype.at;
  delete Object.hasOwn;
  delete URL.canParse;
  delete HTMLDialogElement.prototype.showModal;
  delete HTMLDialogElement.prototype.close;
}

const SENTENCE = "This browser cannot show this form. Update it, or open the link in another browser.";

test("on iOS 15, plain and JSON links open, keep a draft and can be finished", async (t) => {
  const plain = await openForm(t, "id=a&title=T&description=**Hi**+_you_&text=name&label=Name&end", {
    init: asOnIos15,
  });
  await textBox(plain, "Name").fill("snake_case");
  await plain.reload();
  assert.equal((await prepare(plain)).answers[0].value, "snake_case");
  for (const form of [EVERY_TYPE, WITH_GROUPS, ...CORRECTION_FORMS.map(([, one]) => one)]) {
    const page = await openForm(t, form, { init: asOnIos15 });
    await press(page, "Decline");
    await page.getByLabel("Include my answers so far").check();
    assert.ok(JSON.parse(await textBox(page, "Answer JSON").inputValue()).answers.length > 1, form.id);
  }
});

test("on iOS 15, a form that needs only the core opens, and so do a broken link and the start page", async (t) => {
  const simple = await openForm(t, "id=a&title=T&text=name&label=Name&end", { init: asOnIos15 });
  await textBox(simple, "Name").fill("Ann");
  assert.equal((await prepare(simple)).answers[0].value, "Ann");
  const broken = await openForm(t, "id=a&title=T&text=name&label=Na", { init: asOnIos15 });
  assert.match(await broken.locator(".report textarea").inputValue(), /\(cut_link\)/);
  const start = await newPage(t, browser);
  await start.addInitScript(asOnIos15);
  await start.goto(linkTo(""));
  await start.getByRole("heading", { name: "The guide for agents" }).waitFor();
});

test("without dialogs, a picture can still be enlarged and closed", async (t) => {
  const form = formOf({ description: `![Plan](${dataImage(png(400, 300, [0, 0, 0]))})` });
  const page = await openForm(t, form, { init: asOnIos15 });
  await press(page, "Plan: Enlarge");
  await press(page, "Close");
  assert.equal(await page.locator("dialog").count(), 0);
});

test("a packed link that cannot be unpacked is not called damaged, and the sender is told what to send", async (t) => {
  const page = await openForm(t, packedFragment(EVERY_TYPE), { init: asOnIos15 });
  assert.equal(await page.locator("#app h1").textContent(), SENTENCE);
  assert.match(
    await page.locator(".report textarea").inputValue(),
    /Send a plain or a JSON link instead. \(old_browser\)/,
  );
});

/** A page whose errors are expected. */
async function failingPage(t, url, body, init) {
  const page = await browser.newPage();
  t.after(() => page.close());
  if (body) await page.route("**", (route) => route.fulfill({ contentType: "text/html", body }));
  if (init) await page.addInitScript(init);
  await page.goto(url);
  return page;
}

const unparsable = (html) =>
  html.replaceAll(/<script>(?=.*<script>)/gs, "<script>@").replace(/<meta http-equiv[^>]*>/, "");

test("a browser that lacks syntax or a function gets one sentence, in the form's language", async (t) => {
  const site = unparsable(readFileSync("build/site/index.html", "utf8"));
  const lacking = await failingPage(
    t,
    linkTo(formOf({})),
    undefined,
    () => delete String.prototype.matchAll && delete Array.prototype.flatMap,
  );
  const ancient = await failingPage(t, linkTo("id=a&lang=de&title=T&text=a&label=A&end"), site);
  await lacking.getByRole("heading", { name: SENTENCE }).waitFor();
  assert.match(await ancient.locator("main").innerText(), /^Dieser Browser kann das Formular nicht anzeigen[^\n]*$/);
  const start = await failingPage(t, linkTo(""), site);
  await start.getByRole("heading", { name: "The guide for agents" }).waitFor();
});

test("so does one that cannot run a page of aqf, and no other", async (t) => {
  const { stdout } = await aqf(["file", fileOf(formOf({}))]);
  const broken = await failingPage(t, linkTo(""), stdout.replace("<script>", "<script>@"));
  await broken.getByText("This browser cannot show this page.").waitFor();
  const page = await newPage(t, browser);
  await page.route("**", (route) => route.fulfill({ contentType: "text/html", body: stdout }));
  await page.goto(linkTo(""));
  assert.doesNotMatch(await page.locator("main").innerText(), /cannot show/);
});
