// Random runs of steps on the real page.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { fileOf, start } from "../support/aqf.js";
import { newPage } from "../support/browser.js";
import { eventually } from "../support/scratch.js";
import { browser, linkTo } from "../support/site.js";
import { changeMarksOf, FORM, Intent, isComplete, meaningOf, visiblePart } from "./intent.js";
import { see } from "./screen.js";
import { SETTINGS } from "./settings.js";
import { STEPS } from "./steps.js";

/** Tabs and replies catch up a moment later, so `assertion` may fail for a while. */
async function comesTrue(assertion) {
  const holds = () => assertion().then(() => true);
  await eventually(() => holds().catch(() => false), Number(process.env.PATIENCE_MS ?? 20_000) / 1000).catch(holds);
}

async function assertShownAndOutput(intent, { page, command }) {
  const { contents, isReviewing, sending, undo } = intent;
  const screen = await see(page);
  const says = (words) => screen.text.includes(words);

  const hasArrived = sending === "arrived" || sending === "lost";
  if (command) assert.deepEqual(command.stdout && JSON.parse(command.stdout), hasArrived ? meaningOf(contents) : "");
  assert.equal(says("arrived"), sending === "arrived", "says that it has arrived");
  if (sending === "arrived") return;

  assert.deepEqual(screen.contents, visiblePart(contents), "shown");
  assert.deepEqual(screen.markedAsChanged, changeMarksOf(contents), "marked");
  const isAtTheEnd = command ? sending === "failed" || sending === "lost" : isReviewing || contents.declining;
  const hasOutput = isAtTheEnd && (contents.declining || isComplete(contents));
  assert.deepEqual(screen.output && JSON.parse(screen.output), hasOutput ? meaningOf(contents) : "", "output");

  assert.equal(says("Sending…"), sending === "held", "says that it is sending");
  assert.equal(says("Sending failed"), !!command && hasOutput, "says that sending failed");
  assert.equal(
    /was cleared|(Guest \d|Part [3-9]) was removed|were replaced|Rows set/.test(screen.text),
    !!undo,
    "tells of something to undo",
  );
  assert.equal(screen.buttons.includes("Undo") && says(undo?.words), !!undo, "offers Undo");
  if (screen.title.startsWith("Error")) assert.ok(!isComplete(contents), "the title tells of an error");
  if (says("Copied.")) assert.equal(await page.evaluate(() => navigator.clipboard.readText()), screen.output);
}

async function assertRestored({ contents }, { page, openSecondTab }) {
  const restored = await see(await openSecondTab());
  const { warnsOfStorage } = await see(page);
  if (warnsOfStorage) assert.ok(contents.name, "warns though nothing is missing");
  assert.deepEqual(restored.contents, visiblePart({ ...contents, ...(warnsOfStorage && { name: "" }) }), "restored");
}

async function openSession(host, after) {
  const page = await newPage({ after }, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  const command = host === "ask" ? start(["ask", fileOf(FORM), "--no-open"]) : undefined;
  if (command) after(command.kill);
  let address = command ? await command.address() : linkTo(FORM);
  let version = 1;
  const posts = [];
  const context = page.context();
  await context.route("**", (route) => (route.request().method() === "POST" ? posts.push(route) : route.continue()));

  async function open(tab) {
    // Between two forms only the fragment changes, which loads no page.
    await (tab.url() === address ? tab.reload() : tab.goto(address));
    if (version > 1) await tab.getByText(`Version ${version}.`).waitFor();
    await tab.waitForSelector(".passage");
    return tab;
  }
  const secondTab = await context.newPage();
  const intent = new Intent();
  const session = {
    page: await open(page),
    command,
    posts,
    openSecondTab: () => open(secondTab),
    async reopenTab() {
      await session.page.close();
      session.page = await open(await context.newPage());
    },
    async openChangedForm() {
      address = linkTo({ ...FORM, description: `Version ${++version}.` });
      await open(session.page);
    },
    async verify() {
      await comesTrue(() => assertShownAndOutput(intent, session));
      assert.equal(posts.length, 0, "sent twice");
      if (intent.isEditable) await comesTrue(() => assertRestored(intent, session));
    },
  };
  return { model: intent, real: session };
}

const asCommand = ({ name, when, act }) => ({
  toString: () => name,
  check: when,
  async run(intent, session) {
    await act(intent, session);
    await session.verify();
  },
});

for (const [host, steps] of Object.entries(STEPS)) {
  test(`${host}: after every step, screen, output and draft all say what the person means`, async () => {
    const runs = fc.commands(
      steps.map((arbitrary) => arbitrary.map(asCommand)),
      { maxCommands: 40, size: "max" },
    );
    async function play(commands) {
      const cleanUps = [];
      try {
        await fc.asyncModelRun(() => openSession(host, (cleanUp) => cleanUps.push(cleanUp)), commands);
      } finally {
        for (const cleanUp of cleanUps) await cleanUp();
      }
    }
    await fc.assert(fc.asyncProperty(runs, play), SETTINGS);
  });
}
