// Random runs of steps in the real builder.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import fc from "fast-check";
import { launch, newPage } from "../support/browser.js";
import { cellsOf, startServer } from "../support/server.js";
import { IMPORTED, importInto, Plan, STEPS, VOTES } from "./builder-steps.js";
import { SETTINGS } from "./settings.js";

const browser = await launch();
after(() => browser.close());

/** Each question on show, with its options. */
const shownIn = (root) =>
  root
    .locator("fieldset:has(> legend):visible")
    .evaluateAll((groups) =>
      groups.map((group) => [...group.querySelectorAll("legend, .choice")].map((part) => part.textContent.trim())),
    );

const expectedAfter = ({ questions }, chosen) =>
  questions
    .filter(({ after }) => !after || chosen.includes(after.option))
    .map(({ label, options }) => [label, ...options.map((option) => option.label)]);

/** Chooses each option that is on show from the start, and sees what it brings. */
async function assertBehaves(root, plan) {
  assert.deepEqual(await shownIn(root), expectedAfter(plan, []));
  const chosen = [];
  for (const [place, { label, options }] of plan.questions.filter(({ after }) => !after).entries()) {
    for (const option of options) {
      chosen[place] = option;
      const group = root.getByRole("group", { name: label, exact: true });
      await group.getByRole("radio", { name: option.label, exact: true }).press("Space");
      assert.deepEqual(await shownIn(root), expectedAfter(plan, chosen));
    }
  }
}

async function assertPreview(plan, { page }) {
  const preview = page.locator(".preview");
  if (plan.isValid) assert.deepEqual(await shownIn(preview), expectedAfter(plan, []));
  else assert.match(await preview.innerText(), /Check these entries/);
}

async function assertSaved(plan, { page, server, form }) {
  if (plan.isValid) await assertBehaves(page.locator(".preview"), plan);
  await page.getByRole("button", { name: /^Save / }).press("Enter");
  if (!plan.isValid) return page.locator("[role=alert]:focus").getByText("Check these entries").waitFor();
  await page.goto(await page.getByRole("textbox", { name: "Answer link" }).inputValue());
  await assertBehaves(page.locator("main"), plan);
  const valuesOf = ({ options }) => options.map(({ value, label }) => value ?? label);
  const own = server.stored("forms").filter(({ title }) => title === IMPORTED.title);
  assert.deepEqual(
    own.map(({ questions }) => questions.map(({ options }) => options)),
    [plan.questions.map(valuesOf)],
  );
  if (!form) return;
  const [, response] = cellsOf((await form.read("answers.csv")).text);
  const votes = response.slice(4, 4 + plan.questions.length).map((cell) => (cell.endsWith("(removed)") ? "" : cell));
  assert.deepEqual(
    votes,
    plan.questions.map(({ options }) => options.find(({ hasVote }) => hasVote)?.label ?? ""),
  );
}

async function openSession(context, isEditing) {
  const server = await startServer(context, { args: ["--lang", "en"] });
  const page = await newPage(context, browser, { viewport: { width: 1280, height: 900 } });
  const form = isEditing && (await server.create(IMPORTED));
  if (form) assert.equal((await form.answer(VOTES)).status, 201);
  const address = form ? form.admin_url.replace("/admin", "/edit") : server.origin;
  await page.goto(address);
  if (!isEditing) await importInto(page);
  // From here on the work is this tab's, with nothing to undo.
  await page.locator("#description").fill("x");
  return { page, server, address, form };
}

for (const isEditing of [false, true]) {
  test(`${isEditing ? "an edited" : "a new"} form is saved as it was meant and as the preview shows it`, async () => {
    async function play(steps) {
      const cleanUps = [];
      try {
        const [plan, session] = [
          new Plan(isEditing),
          await openSession({ after: (one) => cleanUps.push(one) }, isEditing),
        ];
        for (const { when, act } of steps) {
          if (!when(plan)) continue;
          await act(plan, session);
          await assertPreview(plan, session);
        }
        while (!plan.isValid && plan.undos.length) {
          plan.undos.pop().undo();
          await session.page.getByRole("button", { name: "Undo" }).press("Enter");
        }
        await assertSaved(plan, session);
      } finally {
        for (const cleanUp of cleanUps) await cleanUp();
      }
    }
    const named = fc.oneof(...STEPS).map((step) => ({ ...step, [fc.toStringMethod]: () => step.name }));
    await fc.assert(fc.asyncProperty(fc.array(named, { minLength: 6, maxLength: 16 }), play), SETTINGS);
  });
}
