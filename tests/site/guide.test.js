import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readPasted } from "../../runtime/format/links/index.js";
import { assertAccessible, newPage, textBox } from "../support/browser.js";
import { EVERY_TYPE } from "../support/forms.js";
import { scratch } from "../support/scratch.js";
import { browser, openForm, prepare, worker } from "../support/site.js";

const guide = readFileSync("build/site/llms.txt", "utf8");
const blocks = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, "gs"))].map(([, code]) => code);
const [form, answers] = blocks("json").map((json) => JSON.parse(json));

test("llms.txt has a title, a summary, and only link lists under its headings", () => {
  assert.match(guide, /^# .+\n\n> .+\n/);
  assert.match(guide.slice(guide.indexOf("\n## ")), /^(\n## .+\n(\n- \[.+\]\(.+\).*)+\n?)+$/);
});

test("every recipe makes a link that opens its form", async () => {
  const awkward = { ...EVERY_TYPE, title: "Größe (C++) *_~!' 배포 😀" };
  const run = {
    js: (code, json) =>
      execFileSync("node", ["--input-type=module", "-e", `const form = ${json};\n${code}\nconsole.log(link)`]),
    python: (code, input) =>
      execFileSync("python3", ["-c", `import json, sys\nform = json.load(sys.stdin.buffer)\n${code}\nprint(link)`], {
        input,
      }),
  };
  assert.deepEqual([blocks("js").length, blocks("python").length], [2, 1]);
  for (const json of [form, awkward].map((definition) => JSON.stringify(definition))) {
    for (const language in run) {
      for (const code of blocks(language)) {
        const link = `${run[language](code, json)}`.trim();
        assert.doesNotMatch(link, /[()'!*~_ ]/);
        assert.deepEqual(await readPasted(link), { form: (await readPasted(json)).form });
      }
    }
  }
});

test("the guide's form gives the guide's answers", async (t) => {
  const page = await openForm(t, form);
  await page.getByRole("textbox", { name: "What is the goal?" }).fill("A small dashboard");
  for (const name of ["Low cost", "Speed"]) await page.getByRole("checkbox", { name }).check();
  assert.deepEqual(await prepare(page), answers);
});

test("the plain example is the live one, and Back returns to the guide", async (t) => {
  const page = await openForm(t, "");
  await page.setViewportSize({ width: 320, height: 640 });
  await assertAccessible(page);
  await page.getByRole("link", { name: "Try an example form" }).click();
  await page.getByRole("radio", { name: "iPhone app" }).check();
  await textBox(page, "Store launch").waitFor();
  assert.ok(blocks("text")[0].endsWith(`${new URL(page.url()).hash})`));
  await page.goBack();
  await page.getByRole("heading", { name: "Ask well" }).waitFor();
});

test("the guide reads without JavaScript", async (t) => {
  const page = await newPage(t, browser, { javaScriptEnabled: false });
  await page.goto(worker.origin);
  assert.match(await page.locator("main").innerText(), /needs JavaScript.*not consent/s);
});

test("SITE_ORIGIN takes the place of HOST", () => {
  const out = scratch();
  execFileSync(`${process.env.CARGO_TARGET_DIR ?? "target"}/debug/aqf-generator`, [".", out], {
    env: { SITE_ORIGIN: "https://forms.example/" },
  });
  const text = readFileSync(`${out}/llms.txt`, "utf8");
  assert.match(text, /https:\/\/forms\.example\/#z=/);
  assert.doesNotMatch(text, /HOST/);
});
