// What a person can do in the builder, and what they mean by it. Every question is a single choice.
import fc from "fast-check";
import { press, textBox } from "../support/browser.js";

export const IMPORTED = {
  id: "f",
  title: "Party",
  questions: [
    { id: "a", type: "radio", label: "Coming?", options: ["Yes", "Yes, with a guest", { value: "no", label: "No" }] },
    {
      id: "b",
      type: "radio",
      label: "Guest?",
      options: ["Child", "Adult"],
      showIf: { id: "a", is: ["Yes, with a guest"] },
    },
    { id: "c", type: "radio", label: "Meal?", options: [{ value: "pizza", label: "Pizza" }, "Soup"] },
  ],
};

/** The one response that an edited form has. */
export const VOTES = ["Yes, with a guest", "Adult", "pizza"];

/** Questions and options are known by identity, so that nothing here depends on ids or values. */
export class Plan {
  undos = [];
  count = 0;

  constructor(isEditing) {
    this.isEditing = isEditing;
    this.takeImport();
  }

  takeImport() {
    const optionOf = (given) => (typeof given === "string" ? { label: given } : { ...given });
    this.questions = IMPORTED.questions.map(({ label, options }) => ({ label, options: options.map(optionOf) }));
    for (const [index, { options }] of this.isEditing ? this.questions.entries() : []) {
      const voted = options.find(({ value, label }) => (value ?? label) === VOTES[index]);
      Object.assign(voted, { value: VOTES[index], hasVote: true });
    }
    const [coming, guest] = this.questions;
    guest.after = { question: coming, option: coming.options[1] };
  }

  /** After a change with no Undo, an import can no longer be undone either. */
  moveOn() {
    this.undos.splice(0, this.undos.findLastIndex(({ isImport }) => isImport) + 1);
  }

  /** It starts like another, so that typing it passes through that one. */
  newLabel() {
    return `Yes, ${++this.count}`;
  }

  get isValid() {
    const isSound = ({ options, after }, index) =>
      options.length > 0 &&
      (!after ||
        (this.questions.slice(0, index).includes(after.question) && after.question.options.includes(after.option)));
    return this.questions.length > 0 && this.questions.every(isSound);
  }
}

const editorOf = (page, index) => page.getByRole("group", { name: `Question ${index + 1}`, exact: true });

/** One of the two lists, as `pick` chooses. */
function listAt({ questions }, page, [question, option]) {
  const index = question % questions.length;
  if (option === null) {
    const name = `Question ${index + 1}`;
    return { items: questions, index, name, scope: page, box: textBox(editorOf(page, index), "Question text") };
  }
  const items = questions[index].options;
  const [name, scope] = [`Option ${(option % items.length) + 1}`, editorOf(page, index)];
  return { items, index: option % items.length, name, scope, box: textBox(scope, name) };
}

const picks = fc.tuple(fc.nat(5), fc.option(fc.nat(3), { freq: 3 }));
const isThere = ({ questions }, [question, option]) =>
  questions.length > 0 && (option === null || questions[question % questions.length].options.length > 0);
const onItem = (name, act) =>
  picks.map((pick) => ({
    name: `${name}(${pick})`,
    when: (plan) => isThere(plan, pick),
    act: (plan, { page }) => act(plan, page, listAt(plan, page, pick), pick[0] % plan.questions.length),
  }));
const always = (name, act, when = () => true) => fc.constant({ name, when, act });

// By keyboard, since a quick second tap on one spot is rightly taken for a slip.
const hit = (scope, name) => scope.getByRole("button", { name, exact: true }).press("Enter");

export async function importInto(page) {
  if (!(await textBox(page, "JSON or a form link").isVisible()))
    await page.getByText("Import a definition").press("Enter");
  await textBox(page, "JSON or a form link").fill(JSON.stringify(IMPORTED));
  await Promise.all([page.waitForResponse(/\/check/), hit(page, "Import")]);
  await page.locator("#title:focus").waitFor();
}

export const STEPS = [
  onItem("rename", async (plan, _, { items, index, box }) => {
    items[index].label = plan.newLabel();
    if (plan.isEditing && !items[index].hasVote) items[index].value = undefined;
    plan.moveOn();
    await box.clear();
    await box.pressSequentially(items[index].label);
  }),
  onItem("moveDown", async (plan, _, { items, index, name, scope }) => {
    await hit(scope, `${name}: Move down`);
    if (index + 1 === items.length) return;
    items.splice(index + 1, 0, ...items.splice(index, 1));
    plan.moveOn();
  }),
  onItem("removeByDoubleClick", async (plan, page, { items, index, name, scope }) => {
    const removed = items.splice(index, 1);
    plan.undos.push({ undo: () => items.splice(index, 0, ...removed) });
    await page.getByRole("heading", { level: 1 }).click();
    await scope.getByRole("button", { name: `${name}: Remove` }).dblclick();
  }),
  onItem("addOption", async (plan, page, _, question) => {
    const label = plan.newLabel();
    plan.questions[question].options.push({ label });
    plan.moveOn();
    await hit(editorOf(page, question), "Add option");
    await page.keyboard.type(label);
  }),
  onItem("showLastAfter", async (plan, page, { items, index }, question) => {
    const last = plan.questions.length - 1;
    if (items === plan.questions || question === last) return;
    plan.questions[last].after = { question: plan.questions[question], option: items[index] };
    plan.moveOn();
    const editor = editorOf(page, last);
    if (!(await editor.locator("details[open]").count())) await editor.locator("summary").press("Enter");
    await editor.getByLabel("Show only after").selectOption({ index: question + 1 });
    await editor.getByRole("group", { name: "With one of" }).getByRole("checkbox").nth(index).press("Space");
  }),
  ...Array(2).fill(
    always(
      "undo",
      async (plan, { page }) => {
        plan.undos.pop().undo();
        await hit(page, "Undo");
      },
      (plan) => plan.undos.length > 0,
    ),
  ),
  always("import", async (plan, { page }) => {
    const before = plan.questions;
    plan.takeImport();
    plan.undos.push({ isImport: true, undo: () => Object.assign(plan, { questions: before }) });
    await importInto(page);
  }),
  always("reload", async (plan, { page }) => {
    plan.undos = [];
    await page.reload();
  }),
  always(
    "secondTab",
    async (plan, { page, address }) => {
      const tab = await page.context().newPage();
      await tab.goto(address);
      await importInto(tab);
      await textBox(tab, "Title").fill("Other tab");
      if (!plan.isEditing) {
        await press(tab, "Save form");
        await textBox(tab, "Admin link").waitFor();
      }
      await tab.close();
    },
    // A tab that takes over an edit in doubt takes the right to amend it too, and the first is then refused.
    (plan) => !(plan.isEditing && plan.hasLostReply),
  ),
  always(
    "saveAndLoseReply",
    async (plan, { page }) => {
      plan.hasLostReply = true;
      await page.route(/\/forms(\/\w+\?.*)?$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await page.getByRole("button", { name: /^Save / }).press("Enter");
      await page.getByText("may not have been saved").waitFor();
    },
    (plan) => plan.isValid,
  ),
];
