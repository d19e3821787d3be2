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
    const shown = await page.locator(form ? "#app:has(h1)" : "#paste-slot .alert").textContent();
    const cause = problems?.[0].code === "cut_link" ? "This link was cut off" : `(${problems?.[0].code})`;
    assert.ok(shown.includes(form ? form.questions[0].label : cause), name);
    if (!form) assert.notEqual(await page.locator("#start #paste").inputValue(), "", `${name}: the text stays`);
  }
});

test("a bad definition shows every problem and no form, and copies a message for the agent", async (t) => {
  const page = await openForm(t, formOf({ type: "slider" }, { type: "radio" }), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  assert.equal(await page.getByRole("alert").getByRole("listitem").count(), 2);
  assert.equal(await page.getByRole("button", { name: "Prepare answers" }).count(), 0);
  await press(page, "Copy message");
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /llms\.txt.*\/questions\/0\/type: .*types are text.*\/questions\/1\/options: /s,
  );
  await assertAccessible(page);
});

test("a cut link opens once both halves are pasted, and then survives a reload", async (t) => {
  const fragment = jsonFragment(formOf({}));
  const page = await openForm(t, fragment.slice(0, 60));
  assert.equal(await page.title(), "This link was cut off");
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
  assert.match(await page.getByRole("alert").innerText(), /over 1 MiB/);
  const fed = await page.evaluate(() => window.fed);
  assert.ok(fed > 0 && fed < bomb.length / 10, `${fed}`);
});
