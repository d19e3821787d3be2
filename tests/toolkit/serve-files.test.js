// Respondents' files in `aqf serve`.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, launch, newPage, press, textBox } from "../support/browser.js";
import {
  answerWith,
  choose,
  FILES_FORM,
  HOSTILE_NAMES,
  hugePng,
  namesIn,
  onFullDisk,
  png,
  question,
  SCRIPTED_HTML,
  SCRIPTED_SVG,
  uploadOf,
} from "../support/files.js";
import { formOf } from "../support/forms.js";
import { rawRequest } from "../support/http.js";
import { eventually } from "../support/scratch.js";
import { cellsOf, startServer } from "../support/server.js";

const browser = await launch();
after(() => browser.close());

const RED = png(300, 200, [255, 0, 0]);
const ENGLISH = ["--lang", "en"];

const storedFiles = ({ data }) =>
  readdirSync(data, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /files|incoming/.test(entry.parentPath))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"))
    .sort();

/** A server with a form of one file question. `send` posts files to it. */
async function withForm(t, options) {
  const server = await startServer(t, options);
  const form = await server.create(formOf({ type: "file", label: "Papers" }));
  async function send(files, more) {
    const json = { respondent_name: "R", answers: [answerWith(form.question_ids.q0, files)], ...more };
    const reply = await rawRequest(server.origin, `${form.path}/answers`, uploadOf(json, files));
    return { status: reply.status, ...JSON.parse(reply.body) };
  }
  return { server, form, send };
}

test("a respondent's files outlast an edit of the form, and the admin sees and downloads them", async (t) => {
  const server = await startServer(t, { args: ENGLISH });
  const form = await server.create(FILES_FORM);
  const page = await newPage(t, browser);
  await page.goto(server.origin + form.path);
  await page.getByLabel("Your name").fill("R");
  await choose(question(page, "Photos"), { "a.png": RED });
  await choose(question(page, "Papers"), { "Größe.html": SCRIPTED_HTML });
  await form.edit((definition) => Object.assign(definition, { title: "Edited" }));
  await press(page, "Submit");
  await page.getByText("The form was changed meanwhile").waitFor();
  assert.deepEqual([await namesIn(page), storedFiles(server)], [["a.png", "Größe.html"], []]);
  await press(page, "Submit");
  await page.getByRole("heading", { name: "Thank you" }).waitFor();

  await page.goto(`${server.origin}${form.path}/admin?token=${form.admin_token}`);
  await page.locator(".thumbnail").first().scrollIntoViewIfNeeded();
  await eventually(() => page.locator(".thumbnail img").evaluate(({ naturalWidth }) => naturalWidth === 300));
  await assertAccessible(page);
  const [picture, paper] = await page
    .locator(".file-list a")
    .evaluateAll((all) => all.map(({ href }) => new URL(href).href.split("?")));
  assert.ok(!picture[1].includes(form.admin_token));
  assert.equal((await fetch(`${paper[0]}?${picture[1]}`)).status, 403, "a link opens its own file alone");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Größe" }).click(),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), SCRIPTED_HTML);
  assert.deepEqual(
    cellsOf((await form.read("answers.csv")).text)[1].filter((cell) => /png|html/.test(cell)),
    ["a.png", "Größe.html"],
  );
});

test("only the admin gets a file, and only a checked picture is shown", async (t) => {
  const { server, form, send } = await withForm(t);
  const files = [
    ["a.png", RED],
    ["a.svg", SCRIPTED_SVG, "image/svg+xml"],
    ["a.html", SCRIPTED_HTML, "text/html"],
    ["huge.png", hugePng(), "image/png"],
    ...HOSTILE_NAMES.map((name) => [name, SCRIPTED_HTML + name, "image/png"]),
  ];
  const { answer_id } = await send(files);
  const other = await server.create(formOf({}));
  const [{ details }] = (await form.read("answers.json")).json.responses;
  for (const [at, { path }] of details.questions[form.question_ids.q0].files.entries()) {
    assert.match(path, new RegExp(`^files/${form.id}/${answer_id}/[\\da-f]{32}\\.(png|bin|txt)$`));
    const route = `/answers/${answer_id}/${basename(path)}`;
    const { body, headers } = await form.manage("GET", route);
    assert.ok(body.equals(Buffer.from(files[at][1])) && body.equals(readFileSync(join(server.data, path))));
    assert.equal(headers["content-type"], at ? "application/octet-stream" : "image/png");
    assert.match(
      headers["content-disposition"],
      new RegExp(`^${at ? "attachment" : "inline"}; filename\\*=UTF-8''[\\w%]+$`),
    );
    assert.doesNotMatch(decodeURIComponent(headers["content-disposition"]), /[/\\\r\n\u202e]/);
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.equal((await server.call("GET", `${form.path}${route}?token=${other.admin_token}`)).status, 403);
    assert.equal((await other.manage("GET", route)).status, 404);
  }
  assert.equal((await form.manage("GET", `/answers/${answer_id}/..%2F..%2F..%2F.htaccess`)).status, 404);
});

test("files are stored once, are replaced with their response, and go with it and with their form", async (t) => {
  const { server, form, send } = await withForm(t);
  const retry = { response_token: "a".repeat(32) };
  const first = await send([["a.txt", "one"]], retry);
  assert.deepEqual([await send([["a.txt", "one"]], retry), storedFiles(server)], [first, ["one"]]);
  await send([["a.txt", "two"]], retry);
  assert.deepEqual(storedFiles(server), ["two"]);
  await form.answer([{ value: [] }], retry);
  assert.deepEqual(storedFiles(server), []);

  const [deleted, byHand] = [await send([["a.txt", "three"]]), await send([["a.txt", "four"]])];
  await send([["a.txt", "five"]]);
  await form.manage("DELETE", `/answers/${deleted.answer_id}`);
  assert.deepEqual(storedFiles(server), ["five", "four"]);
  await server.run.kill();
  rmSync(join(server.data, "answers", `${form.id}_${byHand.answer_id}.json`));
  await server.restart();
  assert.deepEqual(storedFiles(server), ["five"]);
  await form.manage("DELETE", "");
  assert.ok(!existsSync(join(server.data, "files", form.id)));
});

test("names without bytes, a promise to attach, and files for a closed form are not stored", async (t) => {
  const { server, form, send } = await withForm(t);
  const { files, value } = answerWith("", [["a.txt", "text"]]);
  for (const answer of [{ value }, { value, files }, { value: [], attach: true }]) {
    assert.equal((await form.answer([answer])).status, 422);
  }
  await form.manage("PUT", "/closed");
  assert.equal((await send([["a.txt", "text"]])).error, "closed");
  assert.deepEqual([server.stored("answers"), storedFiles(server)], [[], []]);
});

test("past the quota or on a full disk, files are refused whole, and other answers still arrive", async (t) => {
  const large = () => [["large.bin", randomBytes(700_000)]];
  const limited = await withForm(t, { args: ["--file-quota", "1", ...ENGLISH] });
  const [files, retry] = [large(), { response_token: "a".repeat(32) }];
  const { answer_id } = await limited.send(files, retry);
  assert.equal((await limited.send(files, retry)).answer_id, answer_id, "a retry needs no more room");
  const full = await withForm(t, { wrapper: onFullDisk(100), args: ENGLISH });
  for (const { server, form, send } of [limited, full]) {
    const before = [server.stored("answers"), storedFiles(server)];
    const { status, error } = await send(large());
    assert.deepEqual([status, error], [507, "files_not_saved"]);
    assert.deepEqual([server.stored("answers"), storedFiles(server)], before);
    await eventually(() => /Files could not be saved: (--file-quota 1|File too large)/.test(server.run.stderr));
    assert.equal((await form.answer([{ value: [] }])).status, 201);
  }
  await limited.form.manage("DELETE", `/answers/${answer_id}`);
  assert.equal((await limited.send(large())).status, 201);
});

test("the builder offers the type, and its preview takes a file", async (t) => {
  const server = await startServer(t, { args: ENGLISH });
  const page = await newPage(t, browser, { viewport: { width: 1280, height: 800 } });
  await page.goto(server.origin);
  await textBox(page, "Title").fill("Damage");
  await page.locator("#e0-label").fill("Photos");
  await page.getByRole("combobox", { name: "Type" }).selectOption("Files or photos");
  await page.getByLabel("Pictures only").check();
  await page.getByRole("button", { name: "Choose pictures" }).waitFor();
  await choose(question(page.locator(".preview"), "Photos"), { "a.png": RED });
  await page.locator(".preview canvas").waitFor();
  await press(page, "Save form");
  const [stored] = await eventually(() => server.stored("forms").length && server.stored("forms"));
  assert.deepEqual([stored.questions[0].type, stored.questions[0].accept], ["file", "image"]);
});
