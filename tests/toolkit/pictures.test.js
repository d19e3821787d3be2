// Pictures from the agent: which are read from disk, and where they can go.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { aqf, fileOf } from "../support/aqf.js";
import { launch, newPage, press, textBox } from "../support/browser.js";
import { dataImage, folderOf, hugePng, png, SCRIPTED_HTML, SCRIPTED_SVG } from "../support/files.js";
import { formOf } from "../support/forms.js";
import { connect, GENERATIONS } from "../support/mcp.js";
import { scratch } from "../support/scratch.js";
import { startServer } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

const SMALL = png(200, 100, [0, 128, 0]);
const withImages = (...images) =>
  formOf({ type: "radio", options: images.map((image, at) => ({ value: `${at}`, image })) });

/** The first problem's message, if there is one. */
async function objection(form, args = [], options = {}) {
  const { stdout } = await aqf(["check", "--json", typeof form === "string" ? form : fileOf(form), ...args], options);
  return JSON.parse(stdout).problems[0]?.message;
}

test("pictures are read from the form's folder, the working directory and the temporary folder, and no other", async () => {
  const [ofForm, cwd, temporary, outside] = [1, 2, 3, 4].map((number) => folderOf({ [`${number}.png`]: SMALL }));
  const options = { cwd, env: { TMPDIR: temporary } };
  const secret = join(outside, "4.png");
  symlinkSync(secret, join(cwd, "link.png"));
  symlinkSync(outside, join(ofForm, "folder"));
  const check = (images, args) =>
    objection(
      join(folderOf({ "form.json": JSON.stringify(withImages(...images)) }, ofForm), "form.json"),
      args,
      options,
    );

  assert.equal(
    await check(["1.png", "./2.png", join(temporary, "3.png"), `${pathToFileURL(join(cwd, "2.png"))}`]),
    undefined,
  );
  for (const path of [secret, "link.png", "folder/4.png", `${cwd}/../${outside.split("/").at(-1)}/4.png`]) {
    assert.match(await check([path]), /lies outside .* --pictures-from/, path);
    assert.equal(await check([path], ["--pictures-from", outside]), undefined);
  }
  assert.match(await objection(withImages(secret), [], { ...options, cwd: "/" }), /lies outside/);
});

test("only real images of a sane size are read", async () => {
  const cwd = folderOf({
    "key.png": "PRIVATE KEY",
    "page.svg": SCRIPTED_HTML + SCRIPTED_SVG,
    "huge.png": hugePng(),
    "first.png": png(1500, 1500),
    "second.png": png(1500, 1500),
  });
  mkdirSync(join(cwd, "folder.png"));
  execFileSync("mkfifo", [join(cwd, "pipe.png")]);
  for (const [images, cause] of [
    [["key.png"], /is not a PNG, JPEG/],
    [["page.svg"], /is not a PNG, JPEG/],
    [["huge.png"], /has 20000 by 20000 pixels/],
    [["folder.png"], /is not a file/],
    [["pipe.png"], /is not a file/],
    [["missing.png"], /cannot be read/],
    [["//host/share/a.png"], /on another machine/],
    [["first.png", "first.png", "second.png"], /"second.png" takes the form's pictures over 12 MB/],
  ]) {
    assert.match(await objection(withImages(...images), [], { cwd }), cause);
  }
});

test("an offline file brings its pictures along, leaves code as it is, and its answers fit the definition", async (t) => {
  const cwd = folderOf({ "my shot (1).png": SMALL, "logo.svg": `<?xml version="1.0"?>\n${SCRIPTED_SVG}` });
  const code = "![no](logo.svg)";
  const description = `![Before](my shot (1).png)\n\`${code}\`\n\`\`\`md\n${code}\n\`\`\`\n![Gone](gone.png)`;
  const form = fileOf({ ...withImages("logo.svg"), id: undefined, description });
  const { stderr } = await aqf(["file", form, "-o", "form.html"], { cwd });
  assert.match(stderr, /^Warning: .*"gone.png" cannot be read: .* It is shown as text\..*\n$/);

  const page = await newPage(t, browser);
  await page.goto(`${pathToFileURL(join(cwd, "form.html"))}`);
  assert.equal(await page.getByRole("img", { name: "Before" }).getAttribute("src"), dataImage(SMALL));
  assert.deepEqual(
    (await page.locator("header :is(code, pre)").allTextContents()).map((text) => text.trim()),
    [code, code],
  );
  await page.getByText("![Gone](gone.png)").waitFor();
  await page.getByRole("img", { name: "0" }).click();
  assert.equal(await page.title(), "T", "the SVG's script did not run");
  await press(page, "Prepare answers");
  const read = await aqf(["read", fileOf(await textBox(page, "Answer JSON").inputValue()), "--form", form]);
  assert.equal(JSON.parse(read.stdout).answers[0].value, "0");
});

test("a link holds a small picture, and a large one gets a problem that points to ask and file", async (t) => {
  const cwd = folderOf({ "small.png": SMALL, "large.png": png(200, 200) });
  const link = (form) => aqf(["link", fileOf(form), "--base", "https://forms.example"], { cwd });
  const { stdout } = await aqf(["decode", (await link(withImages("small.png"))).stdout]);
  assert.equal(JSON.parse(stdout).questions[0].options[0].image, dataImage(SMALL));
  for (const form of [withImages("large.png"), { ...formOf({}), description: `![](${dataImage(png(200, 200))})` }]) {
    const { code, stderr } = await link(form);
    assert.equal(code, 1);
    assert.match(stderr, /too large for a link.* aqf ask or aqf file/);
  }
  const { call } = await connect(t, GENERATIONS[0], { env: { TMPDIR: cwd } });
  const { problems } = await call("make_link", { form: withImages(join(cwd, "large.png")) });
  assert.deepEqual([problems[0].code, problems[0].pointer], ["bad_picture", "/questions/0/options/0/image"]);
});

test("aqf serve reads no path, and keeps a data: picture through an edit", async (t) => {
  const cwd = folderOf({ "a.png": SMALL });
  const server = await startServer(t, { cwd });
  const refused = await server.call("POST", "/forms", { form: withImages(join(cwd, "a.png")) });
  assert.deepEqual([refused.status, refused.json.problems[0].code], [422, "bad_picture"]);
  const saved = await server.create({ ...withImages(dataImage(SMALL)), description: "![](a.png)" });
  await saved.edit((form) => Object.assign(form, { title: "Edited" }));
  const { json } = await server.call("GET", `${saved.path}/form.json`);
  assert.deepEqual([json.description, json.questions[0].options[0].image], ["![](a.png)", dataImage(SMALL)]);
});

test("chat buttons say that a picture is missing, and take a promise in place of files", async () => {
  const form = withImages(dataImage(SMALL), "https://example.com/b.png");
  form.description = `See ![the plan](${dataImage(SMALL)})`;
  form.questions.push({ id: "photo", type: "file", label: "Kitchen", required: true });
  const state = join(scratch(), "state.json");
  const chat = async (...args) => JSON.parse((await aqf(["chat", ...args, "--state", state])).stdout);
  const { actions } = await chat("start", fileOf(form));
  const text = actions.map(({ text }) => text).join("\n");
  assert.doesNotMatch(text, /base64/);
  assert.match(
    text,
    /See the plan \[The picture cannot be shown\.\].*0 — \[The picture.*1 — https:\/\/example.com\/b.png/s,
  );

  const buttons = actions.flatMap(({ buttons = [] }) => buttons.flat());
  const tap = (label) => chat("tap", buttons.find(({ text }) => text.includes(label)).callback_data);
  assert.equal((await tap("Submit")).answers, undefined);
  assert.match(text, /Yes = I will attach this in the chat/);
  await tap("Yes");
  const last = await tap("Submit");
  assert.deepEqual(last.answers.answers[1], { id: "photo", label: "Kitchen", value: [], attach: true });
  assert.match(JSON.stringify(last.actions), /Remember to attach the files in the chat: Kitchen/);
});
