// The page while its reply is still arriving, and when the rest never comes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { readFragment } from "../../runtime/format/links/index.js";
import { PARTS } from "../../scripts/parts.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { CORRECTION_FORMS, EVERY_TYPE, formOf, jsonFragment, SAMPLE_FORMS } from "../support/forms.js";
import { endOfPart, PAGE, SCRIPT_ENDS, startSlowReply, USABLE_END } from "../support/slow-reply.js";

const browser = await launch();
after(() => browser.close());

const [CORE_END] = SCRIPT_ENDS;
const SIMPLE = formOf(
  { label: "Name", required: true },
  { type: "radio", options: ["Tea", "Coffee"], other: true },
  { type: "multiselect", options: ["Milk", "Sugar"], showIf: { id: "q1" } },
  { type: "select", options: ["Small", "Large"] },
  { type: "textarea" },
  { type: "yesno" },
  { type: "checkbox" },
);
const NOT_LOADED = "This page has not finished loading.";
const NAME_ONLY = "id=a&title=T&text=name&label=Name&required&radio=drink&label=Drink&option=Tea&option=Coffee&end";

async function openUpTo(t, length, fragment, page) {
  const reply = await startSlowReply(t, length);
  page ??= await newPage(t, browser);
  await page.goto(`${reply.origin}/#${fragment}`, { waitUntil: "commit" });
  return { page, reply };
}

const nameBox = (page) => page.getByRole("textbox", { name: /^Name/ });
const answersOn = async (page) => JSON.parse(await textBox(page, "Answer JSON").inputValue()).answers;

const SIMPLE_LINKS = [
  NAME_ONLY,
  `z=${gzipSync(JSON.stringify(SIMPLE)).toString("base64url")}&end`,
  jsonFragment(SIMPLE),
];

test("the core alone paints a simple form from each kind of link, which is dimmed and locked while the reply stalls", async (t) => {
  const page = await newPage(t, browser);
  const opacity = () => page.locator(".form").evaluate((form) => getComputedStyle(form).opacity);
  for (const fragment of SIMPLE_LINKS) {
    const { reply } = await openUpTo(t, CORE_END, fragment, page);
    await page.locator(".form[inert]").getByText("Coffee").waitFor();
    assert.equal(await opacity(), "0.5");
    reply.sendRest();
    await page.getByRole("radio", { name: "Coffee" }).check();
    assert.equal(await opacity(), "1");
    await page.evaluate(() => localStorage.clear());
  }
});

test("with the part that keeps drafts, a form is whole and keeps what is typed", async (t) => {
  const { page } = await openUpTo(t, USABLE_END, jsonFragment(SIMPLE));
  await page.getByRole("radio", { name: "Coffee" }).check();
  await nameBox(page).fill("Ada");
  await page.getByRole("checkbox", { name: "Milk" }).check();
  await page.getByRole("combobox").selectOption("Large");
  await nameBox(page).evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", " of\nLondon");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await press(page, "Next open question");
  await page.reload();
  assert.equal(await nameBox(page).inputValue(), "Ada of\nLondon");
});

test("a form takes input from its first paint, and saves it when that part comes", async (t) => {
  const page = await newPage(t, browser);
  await page.clock.pauseAt(Date.now());
  const { reply } = await openUpTo(t, CORE_END, NAME_ONLY, page);
  await nameBox(page).waitFor();
  await page.clock.runFor(500);
  await nameBox(page).click();
  await nameBox(page).fill("Ada");
  await page.getByRole("radio", { name: "Coffee" }).check();
  reply.sendRest();
  await page.getByRole("button", { name: "Prepare answers" }).waitFor();
  await page.clock.runFor(5000);
  assert.equal(await page.locator(".form[inert]").count(), 0);
  await page.reload();
  await press(page, "Prepare answers");
  assert.deepEqual(
    (await answersOn(page)).map(({ value }) => value),
    ["Ada", "Coffee"],
  );
});

test("taps on Prepare answers wait for the finish, and give the answers once", async (t) => {
  const { page, reply } = await openUpTo(t, USABLE_END, NAME_ONLY);
  await nameBox(page).fill("Ada");
  await press(page, "Prepare answers");
  await press(page, "Prepare answers");
  await page.locator("#app").getByText(NOT_LOADED).waitFor();
  reply.sendRest();
  assert.equal((await answersOn(page))[0].value, "Ada");
  assert.equal(await page.locator(".finish").count(), 1);
  assert.equal(await page.locator(":focus").textContent(), "Your answers");
  assert.equal(await page.getByText(NOT_LOADED).count(), 0);
});

test("of two different taps that wait, the last one counts", async (t) => {
  const { page, reply } = await openUpTo(t, USABLE_END, NAME_ONLY);
  await press(page, "Decline");
  await page.getByRole("button", { name: "Prepare answers" }).press("Enter");
  reply.sendRest();
  await page.getByRole("heading", { name: "Check these questions" }).waitFor();
  assert.equal(await page.locator(".finish").isVisible(), false);
});

test("a form whose reply is dropped says so, and a reload finishes it with its answers", async (t) => {
  const page = await newPage(t, browser);
  await page.clock.install();
  const { reply } = await openUpTo(t, USABLE_END + 500, NAME_ONLY, page);
  await nameBox(page).fill("Ada");
  reply.drop();
  await page.clock.fastForward(5000);
  await page.locator("#app").getByText(NOT_LOADED).waitFor();
  await assertAccessible(page);
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
  await press(page, "Prepare answers");
  assert.equal((await answersOn(page))[0].value, "Ada");
});

test("whatever waits for a dropped reply says so, in the person's language if that has arrived", async (t) => {
  const page = await newPage(t, browser, { locale: "de-DE" });
  await page.clock.install();
  const grid = jsonFragment(formOf({ type: "grid", rows: ["a"], options: ["b"] }));
  for (const [length, fragment, button] of [
    [CORE_END, NAME_ONLY, "Reload"],
    [endOfPart("code"), grid, "Neu laden"],
    [endOfPart("code"), "id=a&title=cut", "Neu laden"],
    [PAGE.indexOf('<div id="start"') + 100, "", "Neu laden"],
  ]) {
    const { reply } = await openUpTo(t, length, fragment, page);
    const scripts = PAGE.slice(0, length).split("</script>").length - 1;
    await page.waitForFunction((count) => document.scripts[count - 1]?.nextSibling, scripts);
    reply.drop();
    await page.clock.fastForward(5000);
    await page.getByRole("button", { name: button }).waitFor();
  }
});

test("a reply that stops inside the core does not leave a blank page", async (t) => {
  const { page } = await openUpTo(t, CORE_END - 500, NAME_ONLY);
  const shown = await page.locator("#app").evaluate((app) => {
    for (const animation of app.getAnimations({ subtree: true })) animation.finish();
    const { content, visibility } = getComputedStyle(app, "::after");
    return `${visibility} ${content}`;
  });
  assert.match(shown, /^visible .*Reload it/);
});

test("a form with a draft from another version waits for the code that offers it", async (t) => {
  const { page, reply } = await openUpTo(t, USABLE_END, NAME_ONLY);
  await nameBox(page).fill("Ada");
  await page.evaluate((fragment) => location.assign(`#${fragment}`), NAME_ONLY.replace("title=T", "title=U"));
  await nameBox(page).waitFor({ state: "detached" });
  reply.sendRest();
  await page.getByRole("button", { name: /^Bring/ }).click();
  assert.equal(await nameBox(page).inputValue(), "Ada");
});

/** Uses every control and presses every button in the cards once. */
function tryEverything() {
  const inCards = (selector) => document.querySelectorAll(`.groups :is(${selector})`);
  for (const menu of inCards("select")) {
    for (const { index } of menu.options) {
      menu.selectedIndex = index;
      menu.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
  for (const box of inCards("textarea, input:not([type=radio], [type=checkbox], [type=date], [type=time])")) {
    box.value += "1";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  for (const target of [...inCards("[type=radio], [type=checkbox], button, summary")].slice(0, 150)) {
    if (target.checkVisibility({ visibilityProperty: true })) target.click();
  }
}

test("each sample can be filled in with only the parts that it waits for", async (t) => {
  const page = await newPage(t, browser);
  for (const [name, definition] of [
    ["simple", SIMPLE],
    ["every type", EVERY_TYPE],
    ...CORRECTION_FORMS,
    ...SAMPLE_FORMS,
  ]) {
    const fragment = jsonFragment({ ...definition, lang: "en" });
    const json = JSON.stringify((await readFragment(fragment)).form);
    const lastPart = 1 + PARTS.findLastIndex(({ when }) => when?.some((pattern) => new RegExp(pattern).test(json)));
    await openUpTo(t, SCRIPT_ENDS[lastPart], fragment, page);
    await assert.doesNotReject(page.locator("h1").waitFor(), name);
    await openUpTo(t, Math.max(SCRIPT_ENDS[lastPart], USABLE_END), fragment, page);
    const count = definition.questions.length;
    await page.waitForFunction((all) => document.querySelectorAll(".groups > * > *").length >= all, count);
    await page.evaluate(tryEverything);
  }
});
