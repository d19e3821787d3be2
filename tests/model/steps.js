// What a person, their browser and their network do. Each step acts on the page and on the intent alike.
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { textBox } from "../support/browser.js";
import { eventually } from "../support/scratch.js";
import { asksWhy, BLANK, isComplete, optionsOf, PARTS, PLAN, SUBJECT, whatStillFits } from "./intent.js";
import { button, see, tap } from "./screen.js";

const LONG_TEXT = "A pasted log line. ".repeat(3000);

const CLEARED = "was cleared";

const taps = fc.constantFrom(1, 2);
const words = fc.constantFrom("Stop.", 'say "hi"', "");
const editable = (intent) => intent.isEditable;

/** `when` says whether the step is possible; `act` gets the intent and the session. */
const step = (name, when, act) => ({ name, when, act });

async function typeBehindButton(page, opener, box, text) {
  if (!(await textBox(page, box).count())) await tap(button(page, opener));
  await textBox(page, box).fill(text);
}

/** Typing the same text again is no edit. */
const typing = (key, text, type, when = () => true) =>
  step(
    `type ${key} ${JSON.stringify(text.slice(0, 20))}`,
    (intent) => editable(intent) && intent.contents[key] !== text && when(intent.contents),
    async (intent, { page }) => {
      await type(page);
      intent.edit({ [key]: text });
    },
  );

async function chooseApproval(intent, page, approve, times = 1) {
  await tap(page.getByRole("radio", { name: approve ? "Yes" : "No" }), times);
  intent.edit({ approve });
}

const choose = fc.tuple(fc.boolean(), taps).map(([approve, times]) =>
  step(
    `choose ${approve} ×${times}`,
    (intent) => editable(intent) && intent.contents.approve !== approve,
    (intent, { page }) => chooseApproval(intent, page, approve, times),
  ),
);

const tick = fc.subarray(optionsOf("needs"), { minLength: 1 }).map((options) =>
  step(`tick ${options}`, editable, async (intent, { page }) => {
    for (const name of options) await tap(page.getByRole("checkbox", { name }));
    const isTicked = (option) => intent.contents.needs.includes(option) !== options.includes(option);
    intent.edit({ needs: optionsOf("needs").filter(isTicked) });
  }),
);

const orderOnShow = ({ contents }) => (contents.order.length ? contents.order : optionsOf("order"));

const keepOrder = taps.map((times) =>
  step(`keep the order ×${times}`, editable, async (intent, { page }) => {
    await tap(page.getByRole("button", { name: "Keep this order" }), times);
    intent.edit({ order: orderOnShow(intent) });
  }),
);

const moveLastUp = taps.map((times) =>
  step(`move the last row up ×${times}`, editable, async (intent, { page }) => {
    const order = [...orderOnShow(intent)];
    const last = order.pop();
    await tap(button(page, `${last}: Move up`), times);
    order.splice(order.length - times, 0, last);
    intent.edit({ order });
  }),
);

const ROWS = ["react", "vite"];
const decision = fc.constantFrom(...optionsOf("deps"));

const chooseInRow = fc.tuple(fc.constantFrom(...ROWS), decision, taps).map(([name, choice, times]) =>
  step(
    `${choice} ${name} ×${times}`,
    (intent) => editable(intent) && intent.contents[name] !== choice,
    async (intent, { page }) => {
      await tap(page.getByRole("group", { name }).getByRole("radio", { name: choice }), times);
      intent.edit({ [name]: choice });
    },
  ),
);

const acceptAll = taps.map((times) =>
  step(`accept all ×${times}`, editable, async (intent, { page }) => {
    await tap(button(page, "Accept all suggestions"), times);
    for (const row of ROWS) if (intent.contents[row] === "untouched") intent.edit({ [row]: "Hold" });
  }),
);

const setAll = fc.tuple(decision, taps).map(([choice, times]) =>
  step(
    `set all to ${choice} ×${times}`,
    (intent) => editable(intent) && ROWS.some((row) => intent.contents[row] !== choice),
    async (intent, { page }) => {
      await tap(button(page, `Set all to ${choice}`), times);
      const change = { react: choice, vite: choice };
      const overrules = ROWS.some((row) => ![choice, "untouched"].includes(intent.contents[row]));
      intent.editWithUndo(change, overrules ? "were replaced" : "Rows set: 2");
    },
  ),
);

const guest = (page, index) => page.getByRole("group", { name: `Guest ${index + 1}` });

const addGuest = fc.tuple(fc.constantFrom("Ann", "Bo", ""), taps).map(([name, times]) =>
  step(
    `add the guest "${name}" ×${times}`,
    (intent) => editable(intent) && intent.contents.guests.length < 3,
    async (intent, { page }) => {
      const { guests } = intent.contents;
      await tap(button(page.getByRole("group", { name: "Guest", exact: true }), "Add another"), times);
      await textBox(guest(page, guests.length), "Who").fill(name);
      intent.edit({ guests: [...guests, name] });
    },
  ),
);

const removeGuest = fc.tuple(fc.nat(1), taps).map(([index, times]) =>
  step(
    `remove guest ${index + 1} ×${times}`,
    (intent) => editable(intent) && index < intent.contents.guests.length,
    async (intent, { page }) => {
      await tap(button(guest(page, index), "Remove"), times);
      intent.editWithUndo({ guests: intent.contents.guests.toSpliced(index, 1) }, `Guest ${index + 1} was removed`);
    },
  ),
);

const restoreSubject = taps.map((times) =>
  step(
    `restore the subject ×${times}`,
    (intent) => editable(intent) && intent.contents.subject !== SUBJECT,
    async (intent, { page }) => {
      await tap(button(page, "Subject: Restore"), times);
      intent.edit({ subject: SUBJECT });
    },
  ),
);

/** Gives the entry's group, which a tap on its line opens. */
async function openPart(page, number, times = 1) {
  const group = page.getByRole("group", { name: `Part ${number}`, exact: true });
  if (!(await group.count())) await tap(page.locator(".line").nth(number - 1), times);
  return group;
}

const prefilledPart = fc.constantFrom(1, 2);

const correctPart = fc.tuple(prefilledPart, fc.constantFrom("Torch", ""), taps).map(([number, item, times]) =>
  step(
    `correct part ${number} to "${item}", opened ×${times}`,
    (intent) => {
      const { parts, removed } = intent.contents;
      return editable(intent) && !removed.includes(number) && parts[number - 1] !== item;
    },
    async (intent, { page }) => {
      await textBox(await openPart(page, number, times), "Item").fill(item);
      intent.edit({ parts: intent.contents.parts.with(number - 1, item) });
    },
  ),
);

const removeOrRestorePart = fc.tuple(prefilledPart, taps).map(([number, times]) =>
  step(`remove or restore part ${number} ×${times}`, editable, async (intent, { page }) => {
    const isRemoved = intent.contents.removed.includes(number);
    if (!isRemoved) await openPart(page, number);
    await tap(button(page, `Part ${number}: ${isRemoved ? "Restore" : "Remove"}`), times);
    intent.edit({ removed: [1, 2].filter((one) => intent.contents.removed.includes(one) !== (one === number)) });
  }),
);

const addPart = fc.tuple(fc.constantFrom("Mug", "Pen"), taps).map(([item, times]) =>
  step(
    `add the part "${item}" ×${times}`,
    (intent) => editable(intent) && intent.contents.parts.length < 5,
    async (intent, { page }) => {
      const { parts } = intent.contents;
      await tap(button(page.getByRole("group", { name: "Part", exact: true }), "Add another"), times);
      await textBox(await openPart(page, parts.length + 1), "Item").fill(item);
      intent.edit({ parts: [...parts, item] });
    },
  ),
);

const removeAddedPart = taps.map((times) =>
  step(
    `remove the first added part ×${times}`,
    (intent) => editable(intent) && intent.contents.parts.length > PARTS.length,
    async (intent, { page }) => {
      await tap(button(await openPart(page, 3), "Part 3: Remove"), times);
      intent.editWithUndo({ parts: intent.contents.parts.toSpliced(PARTS.length, 1) }, "Part 3 was removed");
    },
  ),
);

/** A step that opens the tools of one of the plan's steps. `act` uses them, and gives the change to that step's mark. */
const marking = (name, at, when, act) =>
  step(
    `${name} in step ${at + 1} of the plan`,
    (intent) => editable(intent) && when(intent.contents.marks[at]),
    async (intent, { page }) => {
      const { marks } = intent.contents;
      await tap(button(page, new RegExp(`^Mark line ${at + 1}`)));
      const change = await act(page.locator(".passage-tools"), marks[at]);
      intent.edit({ marks: marks.with(at, { ...marks[at], ...change }) });
    },
  );

async function typeInTools(tools, opener, text) {
  await tap(button(tools, opener));
  await tools.getByRole("textbox").fill(text);
  await tap(button(tools, "Done"));
}

const markPlan = fc.tuple(fc.nat(1), words, taps).chain(([at, comment, times]) =>
  fc.constantFrom(
    marking(
      `comment ${JSON.stringify(comment)}`,
      at,
      (mark) => mark.comment !== comment,
      (tools) => typeInTools(tools, "Comment", comment).then(() => ({ comment })),
    ),
    marking(
      "reword",
      at,
      ({ wording, struck }) => !struck && wording === PLAN[at],
      (tools) => typeInTools(tools, "Reword", "- Wait").then(() => ({ wording: "Wait" })),
    ),
    marking(
      `strike ×${times}`,
      at,
      ({ struck }) => !struck,
      (tools) => tap(button(tools, "Strike"), times).then(() => ({ struck: true })),
    ),
    marking(
      `undo the mark ×${times}`,
      at,
      ({ wording, struck }) => struck || wording !== PLAN[at],
      (tools, { struck }) =>
        tap(button(tools, "Restore"), times).then(() => (struck ? { struck: false } : { wording: PLAN[at] })),
    ),
  ),
);

const correct = fc.oneof(
  words.map((text) => typing("subject", text, (page) => textBox(page, "Subject").fill(text))),
  restoreSubject,
  correctPart,
  removeOrRestorePart,
  addPart,
  { arbitrary: markPlan, weight: 4 },
);

const whileDeclining = ({ declining }) => declining;

const edit = fc.oneof(
  { arbitrary: choose, weight: 3 },
  tick,
  keepOrder,
  moveLastUp,
  chooseInRow,
  acceptAll,
  addGuest,
  { arbitrary: correct, weight: 4 },
  fc
    .oneof(words, fc.constant(LONG_TEXT))
    .map((text) => typing("name", text, (page) => textBox(page, "Name").fill(text))),
  words.map((text) => typing("why", text, (page) => textBox(page, "Why").fill(text), asksWhy)),
  words.map((text) =>
    typing("note", text, (page) => typeBehindButton(page, "Approve: Add a note", "Approve: Note", text)),
  ),
  words.map((text) => typing("comment", text, (page) => typeBehindButton(page, "Add a comment", "Comment", text))),
);

const giveReason = words.map((text) =>
  typing("reason", text, (page) => textBox(page, "Reason (optional)").fill(text), whileDeclining),
);

const includeAnswers = fc.constant(
  step(
    "include answers",
    (intent) => editable(intent) && intent.contents.declining,
    async (intent, { page }) => {
      await tap(page.getByRole("checkbox", { name: "Include my answers so far" }));
      intent.edit({ withAnswers: !intent.contents.withAnswers });
    },
  ),
);

const decline = taps.map((times) =>
  step(
    `decline ×${times}`,
    (intent) => editable(intent) && !intent.contents.declining,
    async (intent, { page }) => {
      await tap(button(page, "Decline"), times);
      intent.edit({ declining: true });
    },
  ),
);

const clear = taps.map((times) =>
  step(`clear ×${times}`, editable, async (intent, { page }) => {
    await tap(button(page, "Clear draft"), times);
    const isAgain = intent.undo?.words === CLEARED;
    intent.replaceAll(BLANK, isAgain ? intent.undo : { contents: intent.contents, words: CLEARED });
  }),
);

const undo = taps.map((times) =>
  step(
    `undo ×${times}`,
    (intent) => editable(intent) && !!intent.undo,
    async (intent, { page }) => {
      await tap(button(page, "Undo"), times);
      const { contents, words, earlier } = intent.undo;
      if (words === CLEARED) intent.replaceAll(contents);
      else Object.assign(intent, { contents: { ...contents, declining: intent.contents.declining }, undo: earlier });
    },
  ),
);

/** A step in which the page is loaded anew by `load`, so that only the draft is left of it. */
const loading = (name, load) =>
  step(name, editable, async (intent, session) => {
    const { warnsOfStorage } = await see(session.page);
    await load(intent, session);
    await session.page.waitForSelector(".passage");
    await session.page
      .getByText(warnsOfStorage ? "Only part of your draft" : "Quality")
      .first()
      .waitFor();
    // The long text is all that can be too much for storage, and the page has said so.
    intent.replaceAll({ ...intent.contents, ...(warnsOfStorage && { name: "" }) });
  });

const reload = fc.constant(loading("reload", (_, { page }) => page.reload()));

const restoreTab = fc.constant(loading("close the tab and restore it", (_, session) => session.reopenTab()));

/** On Back the browser remembers the fields as they were left, which the visit in between has made out of date. */
const leaveAndGoBack = fc.tuple(fc.boolean(), edit).map(([approve, { name, when, act }]) =>
  loading(`choose ${approve}, leave, choose anew and ${name} in a new visit, go Back`, async (intent, session) => {
    const { page, isFull } = session;
    const { warnsOfStorage } = await see(page);
    await chooseApproval(intent, page, approve);
    await page.goto("about:blank");
    if (!isFull && !warnsOfStorage) {
      const newVisit = await session.openSecondTab();
      await chooseApproval(intent, newVisit, !approve);
      if (when(intent)) await act(intent, { page: newVisit });
    }
    await page.goBack();
  }),
);

const reopenChanged = fc.tuple(fc.boolean(), taps).map(([bringsBack, times]) =>
  step(
    `reopen a changed form, and ${bringsBack ? "bring back" : "delete"} the draft ×${times}`,
    editable,
    async (intent, session) => {
      const { page } = session;
      if (session.isFull || (await see(page)).warnsOfStorage) return;
      const fitting = whatStillFits(intent.contents);
      await session.openChangedForm();
      intent.replaceAll(BLANK);
      await session.verify();
      if (isDeepStrictEqual(fitting, BLANK)) return;
      await tap(button(page, bringsBack ? "Bring back what still fits" : "Delete that draft"), times);
      await page.reload();
      if (bringsBack) intent.replaceAll(fitting);
    },
  ),
);

const inSecondTab = edit.map(({ name, when, act }) =>
  step(`in a second tab, ${name}`, when, async (intent, session) => {
    // A tab that lacks part of the work, or cannot save its own, has nothing to tell this one.
    if (session.isFull || (await see(session.page)).warnsOfStorage) return;
    const before = JSON.stringify(intent.contents);
    const { undo } = intent;
    await act(intent, { page: await session.openSecondTab() });
    if (JSON.stringify(intent.contents) === before) intent.undo = undo;
  }),
);

/** Runs in the page. Leaves room for a draft without the long text. */
function fillStorage() {
  localStorage.room = "x".repeat(4000);
  for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {}
  }
  localStorage.removeItem("room");
}

const fillOrFreeStorage = fc.constant(
  step("fill or free storage", editable, async (_, session) => {
    session.isFull = !session.isFull;
    await session.page.evaluate(session.isFull ? fillStorage : () => localStorage.removeItem("filler"));
  }),
);

const prepare = taps.map((times) =>
  step(`prepare ×${times}`, editable, async (intent, { page }) => {
    await tap(button(page, "Prepare answers"), times);
    intent.contents = { ...intent.contents, declining: false };
    intent.isReviewing = isComplete(intent.contents);
  }),
);

const copy = fc.constant(
  step("copy", editable, async ({ contents }, { page }) => {
    if (!(await see(page)).output) return;
    await tap(button(page, contents.declining ? "Copy refusal" : "Copy answers"));
    await page.getByText("Copied.").waitFor();
  }),
);

const answerInstead = taps.map((times) =>
  step(
    `answer instead ×${times}`,
    (intent) => editable(intent) && intent.contents.declining,
    async (intent, { page }) => {
      await tap(button(page, "Answer instead"), times);
      intent.edit({ declining: false });
    },
  ),
);

const send = fc.tuple(taps, fc.constantFrom("fails", "fails", "arrives", "loses its reply")).map(([times, fate]) =>
  step(`press the main button ×${times}; it is slow, then ${fate}`, editable, async (intent, session) => {
    const { page, posts } = session;
    const [main] = (await see(page)).mainButtons;
    await tap(button(page, main), times);
    if (!intent.contents.declining && !isComplete(intent.contents)) return intent.leaveTheEnd();
    intent.sending = "held";
    const post = await eventually(() => posts.shift());
    await tap(page.getByRole("radio", { name: intent.contents.approve ? "No" : "Yes" }));
    await session.verify();

    const response = fate === "fails" ? undefined : await post.fetch();
    await (fate === "arrives" ? post.fulfill({ response }) : post.abort());
    intent.sending = { fails: "failed", arrives: "arrived", "loses its reply": "lost" }[fate];
  }),
);

const often = (arbitrary, weight = 2) => Array(weight).fill(arbitrary);
const EVERYWHERE = [
  ...often(edit, 6),
  ...[setAll, addGuest, removeGuest, removeAddedPart],
  ...often(correct, 3),
  ...[decline, giveReason, includeAnswers, clear, undo, undo, inSecondTab, fillOrFreeStorage, answerInstead],
  ...[reload, restoreTab, leaveAndGoBack],
];

export const STEPS = {
  site: [...EVERYWHERE, ...often(prepare, 3), copy, reopenChanged],
  ask: [...EVERYWHERE, ...often(send)],
};
