// <aqf-form> from the npm archive, in a page with a strict policy and hostile styles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { validate } from "../../runtime/format/definition/index.js";
import { digestOf } from "../../runtime/format/digest.js";
import { aqf, fileOf } from "../support/aqf.js";
import { assertAccessible, doubleTap, launch, newPage, press, textBox } from "../support/browser.js";
import { choose, FILES_FORM, keptFiles, png, question } from "../support/files.js";
import { formOf, longForm, WIDE_TABLE, WITH_GROUPS } from "../support/forms.js";
import { archives, installWithNpm } from "../support/packages.js";
import { eventually } from "../support/scratch.js";

const browser = await launch();
after(() => browser.close());

const app = installWithNpm(archives(".tgz").filter((path) => /forms-\d/.test(path)));
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";
const FILES = {
  "/": [
    "text/html",
    '<!doctype html><html lang="en"><title>Chat</title><link rel="stylesheet" href="/own.css"><main><p class="hint">Own</p></main>',
  ],
  "/own.css": [
    "text/css",
    "html{font-size:10px;letter-spacing:9px;--text:red}button{display:none}#second{--accent:light-dark(#1d4ed8,#93b4ff)}",
  ],
  "/element.js": ["text/javascript", readFileSync(join(app, "node_modules/agent-question-forms/element.js"))],
};

async function chatPage(t) {
  const page = await newPage(t, browser);
  await page.route("**", (route) => {
    const [contentType, body] = FILES[new URL(route.request().url()).pathname];
    const loads = contentType === "text/html" ? '<script type="module" src="/element.js"></script>' : "";
    route.fulfill({ contentType, body: body + loads, headers: { "content-security-policy": POLICY } });
  });
  await page.goto("http://localhost:1/");
  return page;
}

/** Gives the element. Its events go to `window.events`, and are confirmed at once unless `confirms` is false. */
async function add(page, id, form, { confirms = true, takesFiles = false } = {}) {
  await page.evaluate(
    ([id, form, confirms, takesFiles]) => {
      const element = Object.assign(document.createElement("aqf-form"), { id });
      element.toggleAttribute("files", takesFiles);
      if (typeof form === "string") element.setAttribute("form", form);
      else element.form = form;
      window.events ??= [];
      element.addEventListener("answers", (event) => {
        window.events.push(event.detail);
        if (confirms) event.waitUntil(Promise.resolve());
      });
      document.querySelector("main").append(element);
    },
    [id, form, confirms, takesFiles],
  );
  return id ? page.locator(`#${id}`) : page.locator("aqf-form").nth((await page.locator("aqf-form").count()) - 1);
}

const events = (page) => page.evaluate(() => window.events);
const hasFocus = (element) => element.evaluate((one) => one.matches(":focus"));
const styleOf = (element, name) => element.evaluate((one, name) => getComputedStyle(one)[name], name);

test("a definition and a link stand side by side, each with its own language, theme and answers", async (t) => {
  const page = await chatPage(t);
  const definition = { ...formOf({ type: "yesno" }, { showIf: { id: "q0", is: false } }), id: undefined };
  const first = await add(page, "first", definition);
  const second = await add(page, "second", "https://forms.example/#id=b&lang=de&title=B&yesno=q0&label=Q0&end");
  await second.getByLabel("Nein").check();
  assert.equal(await textBox(first, "Q1").isVisible(), false);
  await first.getByLabel("Yes").check();
  await assertAccessible(page);
  const send = first.getByRole("button", { name: "Send answers" });
  assert.deepEqual(
    await Promise.all(["fontSize", "letterSpacing", "backgroundColor"].map((name) => styleOf(send, name))),
    ["16px", "normal", "rgb(23, 99, 90)"],
  );
  assert.equal(await styleOf(second.locator(".primary").first(), "backgroundColor"), "rgb(29, 78, 216)");
  assert.equal(await styleOf(page.getByText("Own", { exact: true }), "color"), "rgb(0, 0, 0)");
  await page.emulateMedia({ colorScheme: "dark" });
  await second.evaluate((one) => one.style.setProperty("color-scheme", "light"));
  assert.deepEqual(await Promise.all([first, second].map((one) => styleOf(one.locator(".frame"), "backgroundColor"))), [
    "rgb(19, 23, 24)",
    "rgb(245, 245, 242)",
  ]);

  await send.dblclick();
  await press(second, "Antworten senden");
  await second.getByText("angekommen").waitFor();
  const [own, linked, ...more] = await events(page);
  assert.deepEqual([own.answers[0].value, linked.formId, linked.answers[0].value, more], [true, "b", false, []]);
  assert.equal((await aqf(["read", fileOf(own), "--form", fileOf(definition)])).code, 0);
  assert.equal(await page.title(), "Chat");
});

test("entries outlast a new render, a move and a reload", async (t) => {
  const page = await chatPage(t);
  const form = { ...WITH_GROUPS, id: undefined };
  const element = await add(page, "first", form);
  const reason = textBox(element, "Why keep it?");
  await reason.fill("Too soon");
  await element.evaluate((one, form) => Object.assign(one, { form }), form);
  await page.keyboard.type("!");
  await element.evaluate((one) => one.parentNode.prepend(one));
  assert.equal(await reason.inputValue(), "Too soon!");
  await page.reload();
  await add(page, "first", form);
  assert.equal(await reason.inputValue(), "Too soon!");
});

const APPROVAL = { ...formOf({ type: "yesno" }), id: undefined };
const chosen = async (element) => {
  await element.getByLabel("Yes").waitFor();
  return element.locator("label:has(:checked)").allInnerTexts();
};

for (const [kind, form] of [
  ["without an id", APPROVAL],
  ["with one id", { ...APPROVAL, id: "reused" }],
]) {
  test(`of two equal forms ${kind}, each sends its own answers, also at the second try`, async (t) => {
    const page = await chatPage(t);
    const [first, second] = [await add(page, "", form), await add(page, "", form)];
    await first.evaluate((one) =>
      one.addEventListener("answers", (e) => e.waitUntil(Promise.reject()), { once: true }),
    );
    await first.getByLabel("No", { exact: true }).check();
    await second.getByLabel("Yes").check();
    await press(first, "Send answers");
    await first.getByRole("button", { name: "Try again" }).press("Enter");
    await first.getByText("Thank you").waitFor();
    await second.getByRole("button", { name: "Send answers" }).press("Enter");
    await second.getByText("Thank you").waitFor();
    const sent = await events(page);
    assert.deepEqual(
      sent.map(({ answers }) => answers[0].value),
      [false, false, true],
    );
    if (form.id) return;
    const digest = digestOf(validate({ ...form, id: "any" }).form);
    for (const { formId } of sent) assert.match(formId, RegExp(`^aqf-${digest}-[a-z\\d]+$`));
    assert.equal(new Set(sent.map(({ formId }) => formId)).size, 2);
  });
}

test("without an id, a draft and its id return after a reload only to an element that is recognisable", async (t) => {
  const page = await chatPage(t);
  const addAll = async () => [
    await add(page, "", APPROVAL),
    await add(page, "", APPROVAL),
    await add(page, "named", APPROVAL, { confirms: false }),
  ];
  const sendNamed = async (named) => {
    await press(named, "Send answers");
    await named.getByText("not confirmed").waitFor();
    return (await events(page))[0].formId;
  };
  const before = await addAll();
  for (const element of before) await element.getByLabel("Yes").check();
  const formId = await sendNamed(before[2]);
  await page.reload();
  const after = await addAll();
  assert.deepEqual(await Promise.all(after.map(chosen)), [[], [], ["Yes"]]);
  assert.equal(await sendNamed(after[2]), formId);
});

test("a form without an id opens from a link, and from JSON amid prose", async (t) => {
  const page = await chatPage(t);
  const json = JSON.stringify(APPROVAL);
  for (const text of [`${json} Fill in {this}`, `Here: ${json}. Thanks!`, "#title=T&yesno=q0&label=Q0&end"]) {
    assert.deepEqual(await chosen(await add(page, "", text)), []);
  }
});

test("without waitUntil it claims no arrival, keeps the draft and offers Copy", async (t) => {
  const page = await chatPage(t);
  const element = await add(page, "first", formOf({}), { confirms: false });
  await textBox(element, "Q0").fill("kept");
  await press(element, "Send answers");
  await element.getByText("This page has not confirmed receipt.").waitFor();
  assert.doesNotMatch(await element.locator(".frame").innerText(), /arrived|failed/);
  assert.ok(await element.getByRole("button", { name: "Copy answers" }).isVisible());
  await page.reload();
  assert.equal(await textBox(await add(page, "first", formOf({})), "Q0").inputValue(), "kept");
});

test("the page's shortcuts leave typing alone, and an object can be bound as an attribute", async (t) => {
  const page = await chatPage(t);
  const element = await add(page, "first", undefined);
  // This is how Vue and Preact bind `form`.
  await element.evaluate((one, form) => one.setAttribute("form", form), formOf({}));
  await page.evaluate(() =>
    document.addEventListener("keydown", (event) => {
      if (event.target.matches("input, textarea, select")) return;
      event.preventDefault();
      window.events.push(event.key);
    }),
  );
  await textBox(element, "Q0").pressSequentially("src/app");
  await page.keyboard.press("Escape");
  assert.deepEqual([await textBox(element, "Q0").inputValue(), await events(page)], ["src/app", ["Escape"]]);
});

test("it says that answers have arrived only when the page's promise does", async (t) => {
  const page = await chatPage(t);
  const element = await add(page, "first", formOf({}));
  await page.evaluate(() =>
    document.addEventListener("answers", (event) =>
      event.waitUntil(new Promise((resolve, reject) => Object.assign(window, { resolve, reject }))),
    ),
  );
  await textBox(element, "Q0").fill("kept");
  await press(element, "Send answers");
  await element.getByText("Sending…").waitFor();
  await page.evaluate(() => window.reject(Error("offline")));
  await element.getByRole("button", { name: "Try again" }).press("Enter");
  assert.equal(await element.getByText("arrived").count(), 0);
  await page.evaluate(() => window.resolve());
  await element.getByText("Your answers have arrived.", { exact: true }).waitFor();
  assert.deepEqual(
    (await events(page)).map(({ answers }) => answers[0].value),
    ["kept", "kept"],
  );
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("a listener that fails, or misuses waitUntil, is told, and the answers are kept", async (t) => {
  const page = await chatPage(t);
  const element = await add(page, "first", formOf({}));
  await page.evaluate(() => {
    const listeners = [() => window.misspelt(), (event) => event.waitUntil(() => {}), () => {}];
    document.addEventListener("answers", (event) => {
      window.lastEvent = event;
      listeners.shift()(event);
    });
    window.errors = [];
    addEventListener("error", (event) => {
      window.errors.push(event.message);
      event.preventDefault();
    });
  });
  await textBox(element, "Q0").fill("kept");
  for (const name of ["Send answers", "Try again"]) {
    await element.getByRole("button", { name }).press("Enter");
    await element.getByText("Sending failed").waitFor();
    assert.equal(await textBox(element, "Q0").inputValue(), "kept");
  }
  assert.match(`${await page.evaluate(() => window.errors)}`, /misspelt.*not a function that makes one/);
  await element.getByRole("button", { name: "Try again" }).press("Enter");
  await element.getByText("Your answers have arrived.", { exact: true }).waitFor();
  await assert.rejects(
    page.evaluate(() => window.lastEvent.waitUntil(Promise.resolve())),
    /before any await/,
  );
});

test("a sent form stays sent when it is set again in another spelling", async (t) => {
  const page = await chatPage(t);
  const element = await add(page, "first", { id: "a", title: "T", questions: [{ id: "b", type: "text", label: "B" }] });
  await press(element, "Send answers");
  const thanks = await element.getByRole("heading", { name: "Thank you" }).elementHandle();
  const reordered = { questions: [{ label: "B", type: "text", id: "b" }], title: "T", id: "a" };
  for (const form of [reordered, "https://forms.example/#id=a&title=T&text=b&label=B&end"]) {
    await element.evaluate((one, form) => Object.assign(one, { form }), form);
    // One that was set later has been drawn, so this one has been read.
    await (await add(page, `later${typeof form}`, form)).getByRole("textbox").waitFor();
    assert.ok(await thanks.isVisible());
  }
});

for (const [what, selector] of [
  ["the next form", "#second"],
  ["the page's own buttons", "#own"],
]) {
  test(`the second tap of a double tap on Send does not reach ${what}`, async (t) => {
    const page = await chatPage(t);
    const first = await add(page, "first", formOf({}));
    await add(page, "second", { ...formOf({ type: "yesno" }), id: "deploy" });
    await page.evaluate(() => {
      const own = Object.assign(document.createElement("input"), { id: "own", type: "button", value: "Own" });
      own.onclick = () => window.events.push("own");
      Object.assign(own.style, { width: "100%", marginBottom: "100vh" });
      document.querySelector("main").append(own);
    });
    const next = page.locator(selector);
    const button = selector === "#own" ? next : next.getByRole("button", { name: "Send answers" });
    await doubleTap(first.getByRole("button", { name: "Send answers" }), async (tap) => {
      await first.getByText("Thank you").waitFor();
      // As a chat does when a message comes.
      await button.evaluate((one, { y }) => scrollBy(0, one.getBoundingClientRect().y + 8 - y), tap);
    });
    assert.equal((await events(page)).length, 1);
    await button.click({ position: { x: 3, y: 3 } });
    assert.equal((await events(page)).length, 2, "a tap elsewhere counts");
  });
}

test("a form that takes the place of the one in use starts at its top, and ignores a second tap", async (t) => {
  const page = await chatPage(t);
  const element = await add(page, "first", longForm(8, 2));
  const next = { ...longForm(8, 2), id: "next", title: "Next" };
  const send = element.getByRole("button", { name: "Send answers" });
  await send.scrollIntoViewIfNeeded();
  await doubleTap(send, async (tap) => {
    await element.evaluate((one, form) => Object.assign(one, { form }), next);
    const title = element.getByRole("heading", { name: "Next" });
    await title.waitFor();
    assert.ok(await hasFocus(title));
    assert.ok((await title.boundingBox()).y >= 0);
    await send.evaluate((one, { y }) => scrollBy(0, one.getBoundingClientRect().y + 8 - y), tap);
  });
  assert.equal((await events(page)).length, 1);
});

for (const [outcome, message] of [
  ["resolve", "Your answers have arrived."],
  ["reject", "Sending failed"],
]) {
  test(`"${message}" is spoken, but leaves the focus and the view with the page's own input`, async (t) => {
    const page = await chatPage(t);
    const element = await add(page, "first", formOf({}));
    await page.evaluate(() => {
      const composer = Object.assign(document.createElement("input"), { title: "Message" });
      composer.style.marginTop = "200vh";
      document.querySelector("main").append(composer);
      document.addEventListener("answers", (event) => {
        event.waitUntil(new Promise((resolve, reject) => Object.assign(window, { resolve, reject })));
        composer.focus();
      });
    });
    await press(element, "Send answers");
    await page.keyboard.type("And ");
    await page.evaluate((outcome) => window[outcome](), outcome);
    await element.locator("[aria-live], [role=alert]").getByText(message).waitFor();
    assert.ok((await element.boundingBox()).y < -page.viewportSize().height);
    await page.keyboard.type("also");
    assert.equal(await textBox(page, "Message").inputValue(), "And also");
  });
}

test("a refusal's thanks name the form, and take the focus that the form had", async (t) => {
  const page = await chatPage(t);
  const element = await add(page, "first", { ...formOf({}), title: "Lunch" });
  await press(element, "Decline");
  await element.getByRole("button", { name: "Send refusal" }).press("Enter");
  assert.ok(await hasFocus(element.getByRole("heading", { name: "Thank you" })));
  assert.ok(await element.getByRole("heading", { name: "Lunch" }).isVisible());
});

test("a bad form shows its problems, until a good one takes its place", async (t) => {
  const page = await chatPage(t);
  const element = await add(page, "first", { ...formOf({ type: "slider" }), id: undefined });
  assert.match(await element.getByRole("alert").innerText(), /cannot be opened\s+\/questions\/0\/type/);
  await element.evaluate((one, form) => Object.assign(one, { form }), formOf({}));
  await textBox(element, "Q0").waitFor();
  assert.equal(await element.getByText("cannot be opened").count(), 0);
});

test("a wide table is enlarged beyond the element's own box", async (t) => {
  const page = await chatPage(t);
  const element = await add(page, "narrow", formOf({ description: WIDE_TABLE }));
  await element.evaluate(({ style }) => Object.assign(style, { width: "250px", overflow: "hidden" }));
  const opener = element.getByRole("button", { name: /Enlarge$/ });
  await opener.press("Enter");
  assert.equal((await element.getByRole("dialog").boundingBox()).width, page.viewportSize().width);
  await page.keyboard.press("Escape");
  assert.ok(await hasFocus(opener));
});

test("a page that asks for files gets them, also after a reload, and any other page gets a promise", async (t) => {
  const page = await chatPage(t);
  const form = { ...FILES_FORM, id: undefined };
  await choose(question(await add(page, "a", form, { takesFiles: true }), "Papers"), {
    "a.txt": "A",
    "b.png": png(9, 9),
  });
  // Another tab cannot see this one's draft, and must not take its files for abandoned.
  const other = await page.context().newPage();
  await other.route("**", (route) => route.fulfill({ contentType: "text/html", body: "<main>" }));
  await other.goto(page.url());
  await other.addScriptTag({ content: `${FILES["/element.js"][1]}` });
  await (await add(other, "a", form, { takesFiles: true })).getByRole("heading").waitFor();

  await page.reload();
  const element = await add(page, "a", form, { takesFiles: true });
  await element.locator(".thumbnail canvas").waitFor();
  await press(element, "Send answers");
  await element.getByRole("heading", { name: "Thank you" }).waitFor();
  const first = await page.evaluate(async () => {
    const [{ file, ...rest }] = window.events[0].answers[2].files;
    return [rest, file.name, await file.text()];
  });
  assert.deepEqual(first, [{ name: "a.txt", type: "text/plain", size: 1 }, "a.txt", "A"]);
  await eventually(async () => (await keptFiles(page)) === 0);

  const plain = await add(page, "b", FILES_FORM);
  await question(plain, "Photos").getByLabel("I will attach this in the chat").check();
  await plain.getByRole("button", { name: "Send answers" }).press("Enter");
  await plain.getByText("Remember to attach the files in the chat: Photos").waitFor();
  assert.equal((await events(page))[1].answers[1].attach, true);
});
