import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAccessible, press, textBox } from "../support/browser.js";
import { formOf, jsonFragment, readJson } from "../support/forms.js";
import { linkTo, openForm } from "../support/site.js";

const PASTE = "Paste a whole form link or definition";

test("in Chromium, every link vector gives its form or its problems", async (t) => {
  const page = await openForm(t, "");
  for (const { name, text, form, problems } of readJson("tests/vectors/links.json")) {
    await page.evaluate(() => (location.hash = ""));
    await page.locator("#start #paste").fill(text);
    await press(page, "Open");
    const shown = await page
      .locator(form ? "#app:has(h1)" : "#paste-slot .unopened")
      .evaluate((view) => view.textContent + view.querySelector("textarea")?.value);
    const cause = problems?.[0].code === "cut_link" ? "This link was cut off" : `(${problems?.[0].code})`;
    assert.ok(shown.includes(form ? form.questions[0].label : cause), name);
    if (!form) assert.notEqual(await page.locator("#start #paste").inputValue(), "", `${name}: the text stays`);
  }
});

test("a bad definition shows one sentence and no form, and copies every problem for the agent", async (t) => {
  const page = await openForm(t, formOf({ type: "slider" }, { type: "radio" }), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  assert.deepEqual((await page.locator("#app").innerText()).split(/\n+/), [
    "This form cannot be opened",
    "Copy the message below and give it to the sender, so they can send a new link.",
    "Copy message",
    "Message for the sender",
    PASTE,
  ]);
  await press(page, "Copy message");
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /llms\.txt.*\/questions\/0\/type: .*types are text.*\/questions\/1\/options: /s,
  );
  await assertAccessible(page);
});

test("the paste box folds its problems, and unfolds them where they must be copied by hand", async (t) => {
  const init = () => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  };
  const page = await openForm(t, "", { init });
  await textBox(page, PASTE).fill(JSON.stringify(formOf({ type: "slider" })));
  await press(page, "Open");
  await page.getByText("This form cannot be opened").waitFor();
  const message = textBox(page, "Message for the sender");
  assert.equal(await message.isVisible(), false);
  await press(page, "Copy message");
  await page.getByText("copy it by hand").waitFor();
  const selected = await message.evaluate(
    (box) => box.matches(":focus") && box.value.slice(box.selectionStart, box.selectionEnd),
  );
  assert.match(selected, /^Your form link.*slider/s);
});

test("a cut link opens once both halves are pasted, and then survives a reload", async (t) => {
  const fragment = jsonFragment(formOf({}));
  const page = await openForm(t, fragment.slice(0, 60));
  assert.equal(await page.title(), "This link was cut off");
  await page.locator("summary", { hasText: PASTE }).click();
  await textBox(page, PASTE).fill(`${linkTo(fragment.slice(0, 60))}\n${fragment.slice(60)}`);
  await press(page, "Open");
  await textBox(page, "Q0").waitFor();
  await page.reload();
  await textBox(page, "Q0").waitFor();
});

test("the 404 page rescues a link whose # became %23, or that names another path", async (t) => {
  const page = await openForm(t, "");
  for (const separator of ["%23", "index.html#"]) {
    await page.goto(linkTo("id=a&title=T&text=q&label=Rescued&end").replace("#", separator));
    await assertAccessible(page);
    await page.getByRole("link", { name: "Open the form" }).click();
    await textBox(page, "Rescued").waitFor();
  }
});

test("unpacking stops at the limit, without taking in the rest", async (t) => {
  const bomb = gzipSync(Buffer.alloc(100 << 20, " "));
  const init = () => {
    window.fed = 0;
    const { enqueue } = ReadableStreamDefaultController.prototype;
    ReadableStreamDefaultController.prototype.enqueue = function (slice) {
      window.fed += slice.length;
      return enqueue.call(this, slice);
    };
  };
  const page = await openForm(t, `z=${bomb.toString("base64url")}&end`, { init });
  assert.match(await page.locator(".report textarea").inputValue(), /over 1 MiB/);
  const fed = await page.evaluate(() => window.fed);
  assert.ok(fed > 0 && fed < bomb.length / 10, `${fed}`);
});
