// Files and pictures through both relays.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { aqf } from "../support/aqf.js";
import { launch, newPage, press } from "../support/browser.js";
import {
  answerWith,
  choose,
  dataImage,
  folderOf,
  keptFiles,
  onFullDisk,
  png,
  question,
  SCRIPTED_SVG,
} from "../support/files.js";
import { formOf } from "../support/forms.js";
import { connect, GENERATIONS } from "../support/mcp.js";
import { startProxy } from "../support/proxy.js";
import { ask, env, onBothRelays, personAt } from "../support/relay.js";
import { eventually, scratch } from "../support/scratch.js";

const browser = await launch();
after(() => browser.close());

const PHONE = { isMobile: true, hasTouch: true };

onBothRelays("a phone sends 20 MB across a cut connection and a restart, once and whole", async (t, relay) => {
  const [proxy, folder, picture] = [await startProxy(t, relay), scratch(), png(1400, 1400)];
  const form = {
    ...formOf({ type: "file", label: "Papers" }),
    description: `![Plan](${join(folderOf({ "plan.png": picture }), "plan.png")})`,
  };
  const { run, url } = await ask(t, proxy, { form, args: ["--files", folder, "--pictures-from", join(folder, "..")] });
  const page = await newPage(t, browser, PHONE);
  await page.goto(url);
  assert.equal(await page.getByRole("img", { name: "Plan" }).getAttribute("src"), dataImage(picture));
  const files = { "secret name.mp4": randomBytes(15 * 2 ** 20 - 7), "scan.pdf": randomBytes(5 * 2 ** 20 + 7) };
  await choose(question(page, "Papers"), files);
  await page.reload();

  const partOf = ({ method, path }) => (method === "PUT" ? /responses\/\w+\/(\d+)$/.exec(path)?.[1] : undefined);
  const shares = [];
  let cutAt = "6";
  proxy.intercept = async (request, forward) => {
    if (partOf(request)) shares.push(await page.locator(".finish progress").evaluate(({ value }) => value));
    const reply = await forward();
    return partOf(request) === cutAt ? undefined : reply;
  };
  await press(page, "Send answers");
  await page.getByText("What you entered is still here").waitFor();
  cutAt = "13";
  await press(page, "Try again");
  await eventually(() => proxy.seen.some((request) => partOf(request) === cutAt));
  await page.getByText("What you entered is still here").waitFor();
  await relay.restart();
  cutAt = "none";
  await press(page, "Try again");
  await page.getByText("The agent has received it").waitFor();

  const [answer] = JSON.parse((await run.finished).stdout).answers;
  assert.deepEqual([answer.value, readdirSync(folder).length], [Object.keys(files), 2]);
  for (const { name, path } of answer.files) assert.ok(readFileSync(path).equals(files[name]), name);
  const delivered = proxy.seen.filter((request) => partOf(request) && request.reply).map(partOf);
  assert.deepEqual(delivered, Object.keys([...Array(21)]), "no part that had arrived was sent again");
  assert.ok(shares[1] < 0.2 && shares.at(-1) > 0.9, `${shares}`);
  for (const plain of ["secret name", files["scan.pdf"].subarray(0, 64), dataImage(picture).slice(200, 264)]) {
    assert.ok(!relay.storedBytes().includes(plain) && !proxy.seen.some(({ body }) => body.includes(plain)));
  }
  await eventually(async () => (await keptFiles(page)) === 0);
});

const PHOTO_FORM = formOf({ type: "file", accept: "image" });

async function sendPhoto(url, content) {
  const person = await personAt(url);
  const answers = { formId: "f", answers: [answerWith("q0", [["a.png", content, "image/png"]])] };
  return person.upload(await person.seal(answers, {}, [new Blob([content])]));
}

onBothRelays("the agent refuses a wrong file, and a full disk leaves the right one on the relay", async (t, relay) => {
  const [folder, photo] = [scratch(), png(300, 300)];
  const { run, url, handle } = await ask(t, relay, {
    form: PHOTO_FORM,
    args: ["--files", folder],
    wrapper: onFullDisk(100),
  });
  await sendPhoto(url, SCRIPTED_SVG);
  await eventually(() => /not a PNG.* The form is open again/.test(run.stderr));
  await sendPhoto(url, photo);
  const { code, stdout, stderr } = await run.finished;
  assert.deepEqual([code, stdout, readdirSync(folder)], [1, "", []]);
  assert.match(stderr, /The files could not be saved: .* aqf wait/);

  const again = await aqf(["wait", handle, "--files", folder]);
  assert.ok(readFileSync(JSON.parse(again.stdout).answers[0].files[0].path).equals(photo));
});

onBothRelays("over MCP the model sees the photo, and a second wait saves no copy", async (t, relay) => {
  const [folder, photo] = [scratch(), png(30, 30)];
  const args = ["--server", relay.origin, "--files", folder];
  const { call, callTool } = await connect(t, GENERATIONS[0], { args, env });
  const { url, handle } = await call("ask_questions", { form: PHOTO_FORM });
  await sendPhoto(url, photo);
  for (const _ of [1, 2]) {
    const { content } = await callTool({ name: "wait_for_answers", arguments: { handle } });
    assert.deepEqual([content.at(-1).data, readdirSync(folder).length], [photo.toString("base64"), 1]);
  }
});
