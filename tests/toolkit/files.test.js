// Files from the person, through `aqf ask` and `aqf mcp` on this machine.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { after, test } from "node:test";
import { aqf, fileOf, start } from "../support/aqf.js";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import { askInline } from "../support/chat-host.js";
import {
  answerWith,
  appearanceOf,
  choose,
  FILES_FORM,
  folderOf,
  HOSTILE_NAMES,
  hugePng,
  keptFiles,
  LOCATION,
  namesIn,
  onFullDisk,
  phonePhoto,
  png,
  question,
  SCRIPTED_HTML,
  SCRIPTED_SVG,
  UPRIGHT,
  uploadOf,
} from "../support/files.js";
import { formOf } from "../support/forms.js";
import { rawRequest } from "../support/http.js";
import { connect, GENERATIONS } from "../support/mcp.js";
import { eventually, scratch } from "../support/scratch.js";

const browser = await launch();
after(() => browser.close());

const RED = png(300, 200, [255, 0, 0]);
const BLUE = png(300, 200, [0, 0, 255]);
const inPage = (page) => page.evaluate.bind(page);

async function ask(t, { form = FILES_FORM, args = [], ...options } = {}) {
  const run = start(["ask", fileOf(form), "--no-open", "--port", "0", ...args], options);
  t.after(run.kill);
  return { run, url: new URL(await run.address()) };
}

async function openAsk(t, options) {
  const [{ run, url }, page] = await Promise.all([ask(t, options), newPage(t, browser)]);
  await page.goto(url.href);
  return { run, page, photos: question(page, "Photos"), papers: question(page, "Papers") };
}

async function sent({ run, page }) {
  await press(page, "Send answers");
  await page.getByRole("heading", { name: "Thank you" }).waitFor();
  return JSON.parse((await run.finished).stdout).answers;
}

/** Drops or pastes one file on an element. */
const transfer = (target, kind, name, bytes) =>
  target.evaluate(
    (element, [kind, name, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], name));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(kind === "drop" ? new DragEvent(kind, init) : new ClipboardEvent(kind, init));
    },
    [kind, name, [...bytes]],
  );

/** Posts as a page would, but without any of its checks. */
async function post(url, { photos = [], papers = [] }, change = (json) => json) {
  const answers = [{ id: "name", value: "" }, answerWith("photos", photos), answerWith("papers", papers)];
  const reply = await rawRequest(
    url.origin,
    url.pathname,
    uploadOf(change({ formId: "f", answers }), [...photos, ...papers]),
  );
  return { status: reply.status, ...JSON.parse(reply.body) };
}

test("a photo arrives upright, scaled and without its location, and a document as it is, in a private folder", async (t) => {
  const asked = await openAsk(t);
  const { page, photos, papers } = asked;
  const [photo, paper] = [await phonePhoto(inPage(page)), randomBytes(70_000)];
  assert.ok(photo.includes(LOCATION));
  await choose(photos, { "IMG_1.JPG": photo });
  await choose(papers, { "Größe.pdf": paper, "renamed.dat": photo });
  await page.reload();
  await photos.locator(".thumbnail canvas").waitFor();
  await assertAccessible(page);

  const [, ofPhotos, ofPapers] = await sent(asked);
  assert.deepEqual([ofPhotos.value, ofPapers.value], [["IMG_1.JPG"], ["Größe.pdf", "renamed.jpg"]]);
  for (const { name, type, size, path, ...rest } of [ofPhotos.files[0], ofPapers.files[1]]) {
    const saved = readFileSync(path);
    assert.deepEqual([type, size, rest], ["image/jpeg", saved.length, {}], name);
    assert.deepEqual(await appearanceOf(inPage(page), saved), UPRIGHT);
    assert.ok(!saved.includes(LOCATION) && !saved.includes("Exif"));
  }
  const { path } = ofPapers.files[0];
  assert.ok(readFileSync(path).equals(paper) && path.endsWith(".pdf"));
  assert.deepEqual([statSync(path).mode & 0o777, statSync(dirname(path)).mode & 0o777], [0o600, 0o700]);
  await eventually(async () => (await keptFiles(page)) === 0);
});

test("what cannot be sent is refused when it is chosen, and nothing else is lost", async (t) => {
  const asked = await openAsk(t);
  const { page, photos, papers } = asked;
  await textBox(page, "Name").fill("Kept");
  await choose(photos, { "first.png": RED });
  await choose(papers, { "half.bin": randomBytes(11e6) });
  const heic = Buffer.from(`\0\0\0\x18ftypheic${LOCATION}`);
  for (const [group, name, content, reason] of [
    [photos, "logo.svg", SCRIPTED_SVG, "Only photos and screenshots"],
    [photos, "page.png", SCRIPTED_HTML, "Only photos and screenshots"],
    [photos, "huge.png", hugePng(), "too many pixels"],
    [photos, "cut.png", RED.subarray(0, 40), "cannot open this picture"],
    [photos, "again.png", RED, "already there"],
    [papers, "IMG_2.HEIC", heic, "cannot open this picture"],
    [papers, "empty.txt", "", "is empty"],
    [papers, "more.bin", randomBytes(11e6), "at most 20 MB"],
  ]) {
    await choose(group, { [name]: content });
    assert.match(await group.getByRole("alert").textContent(), new RegExp(`^${name} was not added\\. .*${reason}`));
  }
  await choose(photos, { "second.png": BLUE, "third.png": png(9, 9) });
  assert.equal(await photos.getByRole("alert").textContent(), "third.png was not added. Number of files: at most 2.");
  await assertAccessible(page);
  const values = (await sent(asked)).map(({ value }) => value);
  assert.deepEqual(values, ["Kept", ["first.png", "second.png"], ["half.bin"]]);
});

test("files can be dropped, pasted, removed and brought back, and go from the browser with their draft", async (t) => {
  const asked = await openAsk(t);
  const { page, photos, papers } = asked;
  await transfer(papers, "drop", "notes.txt", Buffer.from("notes"));
  await transfer(textBox(page, "Name"), "drop", "astray.png", RED);
  await transfer(page.locator("body"), "drop", "astray.png", RED);
  await transfer(page.locator("body"), "paste", "image.png", RED);
  await transfer(photos, "paste", "image.png", BLUE);
  await eventually(async () => (await keptFiles(page)) === 3 && !(await page.getByText("Preparing…").count()));

  await papers.getByRole("button", { name: "notes.txt: Remove" }).click();
  await eventually(async () => (await keptFiles(page)) === 2);
  await press(page, "Undo");
  await eventually(async () => (await keptFiles(page)) === 3);
  await page.reload();
  await press(page, "Clear draft");
  await eventually(async () => (await keptFiles(page)) === 0);
  await press(page, "Undo");
  await eventually(async () => (await keptFiles(page)) === 3);
  await page.reload();
  assert.deepEqual([await namesIn(photos), await namesIn(papers)], [["image.png", "image.png"], ["notes.txt"]]);
  const [, ofPhotos, ofPapers] = await sent(asked);
  assert.equal(readFileSync(ofPapers.files[0].path, "utf8"), "notes");
  const looks = await Promise.all(ofPhotos.files.map(({ path }) => appearanceOf(inPage(page), readFileSync(path))));
  assert.deepEqual(
    looks.map(({ top }) => top),
    ["red", "blue"],
  );
});

test("Send waits for files that are still being read, and goes on only if none was refused", async (t) => {
  const { run, page, photos } = await openAsk(t);
  async function sendAtOnce(buffer) {
    await page.evaluate(() => {
      window.decode ??= createImageBitmap;
      const allowed = new Promise((resolve) => (window.allowDecoding = resolve));
      window.createImageBitmap = (blob) => allowed.then(() => window.decode(blob));
    });
    await photos.locator("input").first().setInputFiles({ name: "slow.png", mimeType: "image/png", buffer });
    await page.getByRole("button", { name: "Send answers" }).press("Enter");
    await page.evaluate(() => window.allowDecoding());
  }
  await sendAtOnce(RED.subarray(0, 40));
  await photos.getByText("slow.png was not added").waitFor();
  await sendAtOnce(RED);
  assert.deepEqual(JSON.parse((await run.finished).stdout).answers[1].value, ["slow.png"]);
});

test("a file that the browser has lost is named, and nothing is sent", async (t) => {
  const { run, page, photos } = await openAsk(t);
  await choose(photos, { "slow.png": RED });
  await page.evaluate(() => void indexedDB.deleteDatabase("aqf-files"));
  await page.reload();
  await photos.getByText("slow.png is no longer available").waitFor();
  await press(page, "Send answers");
  await page.locator(".finish").getByText("slow.png is no longer available").waitFor();
  assert.equal(run.stdout, "");
});

test("each entry of a repeat has its own files, which move with it, and a hidden question sends none", async (t) => {
  const form = formOf(
    { type: "repeat", label: "Cost", min: 2, questions: [{ id: "slip", type: "file", label: "Slip" }] },
    { type: "checkbox", label: "More" },
    { type: "file", label: "Papers", showIf: { id: "q1" } },
  );
  const asked = await openAsk(t, { form });
  const { page, papers } = asked;
  await page.getByRole("checkbox").check();
  await choose(papers, { "private.txt": "private" });
  await page.getByRole("checkbox").uncheck();
  await page.getByRole("button", { name: "Add another" }).click();
  for (const [at, name] of ["a", "b", "c"].entries()) await choose(question(page, "Slip").nth(at), { [name]: name });
  await press(question(page, "Cost 1"), "Remove");
  const answers = await sent(asked);
  const contents = answers.flatMap(({ id, files = [] }) => files.map(({ path }) => [id, readFileSync(path, "utf8")]));
  assert.deepEqual(contents, [
    ["q0.1.slip", "b"],
    ["q0.2.slip", "c"],
  ]);
});

test("when the command is gone, the copied answers promise the files instead of naming them", async (t) => {
  const { run, page, photos } = await openAsk(t);
  await choose(photos, { "a.png": RED });
  await run.kill();
  await press(page, "Send answers");
  await page.getByText("Remember to attach the files in the chat: Photos").waitFor();
  const { answers } = JSON.parse(await textBox(page, "Answer JSON").inputValue());
  assert.deepEqual(answers[1], { id: "photos", label: "Photos", value: [], attach: true });
  assert.deepEqual(await namesIn(photos), ["a.png"]);
});

test("no name chooses a path, no file is overwritten, and a path that the sender gives is dropped", async (t) => {
  const parent = scratch();
  const folder = join(parent, "a", "new");
  const papers = HOSTILE_NAMES.map((name) => [name, `${SCRIPTED_HTML}${name}`, "image/png"]);
  const withPath = (json) => JSON.parse(JSON.stringify(json).replaceAll('"size"', '"path":"/etc/passwd","size"'));
  for (const round of [1, 2]) {
    const { run, url } = await ask(t, { args: ["--files", "a/new"], cwd: parent });
    assert.equal((await post(url, { papers }, withPath)).status, 200);
    const { files } = JSON.parse((await run.finished).stdout).answers[2];
    for (const [at, { name, type, path }] of files.entries()) {
      assert.deepEqual([name, type, dirname(path)], [HOSTILE_NAMES[at], "application/octet-stream", folder]);
      assert.match(basename(path), /^file-\d-\w+\.(bin|txt)$/);
      assert.equal(readFileSync(path, "utf8"), papers[at][1]);
    }
    assert.equal(readdirSync(parent, { recursive: true }).length, 2 + round * papers.length);
  }
  const pasted = withPath({ formId: "f", answers: [answerWith("q0", papers)] });
  const { stdout } = await aqf(["read", fileOf(pasted), "--form", fileOf(formOf({ type: "file" }))]);
  assert.ok(stdout.includes('"files"') && !stdout.includes("passwd"));
});

test("the command checks files again, and stays open for better ones", async (t) => {
  const { run, url } = await ask(t);
  const outcome = async (...args) => {
    const { status, error, problems } = await post(url, ...args);
    return [status, problems?.[0]?.code ?? error];
  };
  for (const content of [SCRIPTED_SVG, SCRIPTED_HTML, hugePng()]) {
    assert.deepEqual(await outcome({ photos: [["a.png", content, "image/png"]] }), [422, "not_image"]);
  }
  assert.deepEqual(await outcome({ photos: Array(3).fill(["a.png", RED]) }), [422, "too_many"]);
  assert.deepEqual(await outcome({ papers: [["a", Buffer.alloc(20 * 2 ** 20 + 1)]] }), [413, "files_too_large"]);
  const longer = (json) => JSON.parse(JSON.stringify(json).replace('"size":1', '"size":2'));
  assert.deepEqual(await outcome({ papers: [["a", "x"]] }, longer), [422, "missing_answer"]);
  assert.equal(run.stdout, "");
  assert.equal((await post(url, { papers: [["a", Buffer.alloc(20 * 2 ** 20)]] })).status, 200);
});

test("on a full disk the person is told, keeps everything, and can send less", async (t) => {
  const folder = scratch();
  const asked = await openAsk(t, { args: ["--files", folder], wrapper: onFullDisk(100) });
  const { run, page, papers } = asked;
  await textBox(page, "Name").fill("Kept");
  await choose(papers, { "small.txt": "small", "large.bin": randomBytes(3e6) });
  await press(page, "Send answers");
  await page.getByText("The files could not be saved.").waitFor();
  assert.deepEqual([run.stdout, readdirSync(folder)], ["", []]);
  await eventually(() => run.stderr.includes("Files could not be saved: File too large"));
  await papers.getByRole("button", { name: "large.bin: Remove" }).click();
  assert.deepEqual(
    (await sent(asked)).map(({ value }) => value),
    ["Kept", [], ["small.txt"]],
  );

  const unusable = await aqf(["ask", fileOf(FILES_FORM), "--no-open", "--files", join(fileOf(""), "below")]);
  assert.match(unusable.stderr, /^Files cannot be saved in .*below: Not a directory/);
});

const SHOTS = { "a.png": png(700, 500), "b.png": png(700, 500), "c.png": png(700, 500) };
const whichShot = (folder) =>
  formOf(
    { type: "radio", options: Object.keys(SHOTS).map((name) => ({ value: name[0], image: join(folder, name) })) },
    { type: "file", label: "Photos", accept: "image" },
  );
const shownShots = (scope) =>
  eventually(async () => {
    const sources = await scope.locator(".choice img").evaluateAll((all) => all.map(({ src }) => src));
    return sources.length === 3 && sources.map((source) => Buffer.from(source.split(",")[1], "base64"));
  });

for (const generation of GENERATIONS) {
  test(`${generation}: a short call shows three pictures from disk, and the model gets the choice and a photo`, async (t) => {
    const folder = folderOf(SHOTS);
    const { call, callTool } = await connect(t, generation, { env: { TMPDIR: folder } });
    const form = whichShot(folder);
    assert.ok(JSON.stringify({ name: "ask_questions", arguments: { form } }).length < 1000);
    const opened = await call("ask_questions", { form });
    const page = await newPage(t, browser);
    await page.goto(opened.url);
    assert.deepEqual(await shownShots(page), Object.values(SHOTS));
    assert.ok(!(await page.content()).includes(folder), "the person does not learn the paths");
    await page.getByRole("img", { name: "b" }).click();
    await choose(question(page, "Photos"), { "IMG.jpg": await phonePhoto(inPage(page)) });
    await press(page, "Send answers");

    const result = await callTool({ name: "wait_for_answers", arguments: { handle: opened.handle } });
    const [json, caption, image] = result.content;
    const [choice, { files }] = JSON.parse(json.text).answers.answers;
    assert.deepEqual([choice.value, result.structuredContent, image.mimeType], ["b", undefined, "image/jpeg"]);
    assert.ok(caption.text.includes(files[0].path));
    assert.deepEqual(await appearanceOf(inPage(page), Buffer.from(image.data, "base64")), UPRIGHT);
  });
}

test("a result holds only the pictures that clients take, and a repeated send saves nothing twice", async (t) => {
  const folder = scratch();
  const { call, callTool } = await connect(t, GENERATIONS[0], { args: ["--no-open", "--files", folder] });
  const { url, handle } = await call("ask_questions", { form: FILES_FORM });
  const unfit = [png(2001, 1), png(1200, 1200), hugePng(), SCRIPTED_SVG].map((content) => [
    "unfit",
    content,
    "image/svg+xml",
  ]);
  const papers = [...unfit, ...Array.from({ length: 12 }, (_, at) => [`${at}`, png(9, 9)])];
  for (const _ of [1, 2]) assert.equal((await post(new URL(url), { papers })).status, 200);
  assert.equal(readdirSync(folder).length, papers.length);
  const sameNamesAndSizes = papers.with(3, ["unfit", SCRIPTED_SVG.replace("200", "300"), "image/svg+xml"]);
  assert.equal((await post(new URL(url), { papers: sameNamesAndSizes })).error, "answered");

  const { content } = await callTool({ name: "wait_for_answers", arguments: { handle } });
  assert.deepEqual(
    content.filter(({ type }) => type === "image").map(({ data }) => data),
    papers.slice(4, 14).map(([, bytes]) => bytes.toString("base64")),
  );
});

test("the view in a chat shows pictures, and keeps a file through a reload and a failed send", async (t) => {
  const [folder, saved] = [folderOf(SHOTS), join(scratch(), "saved")];
  const args = ["--no-open", "--pictures-from", folder, "--files", saved];
  const form = whichShot(folder);
  form.questions[1].accept = undefined;
  const host = await askInline(t, browser, form, { args });
  assert.deepEqual(await shownShots(host.view), Object.values(SHOTS));
  const paper = randomBytes(600_000);
  await choose(question(host.view, "Photos"), { "paper.pdf": paper });
  await eventually(() => host.asked("oncalltool").some(({ arguments: { draft } }) => draft?.includes("paper.pdf")));
  await host.reload();

  rmSync(saved, { recursive: true });
  writeFileSync(saved, "no longer a folder");
  await press(host.view, "Send answers");
  await host.view.getByText("The files could not be saved.").waitFor();
  rmSync(saved);
  await press(host.view, "Try again");
  const { files } = (await host.wait()).answers.answers[1];
  assert.ok(readFileSync(files[0].path).equals(paper));
});
