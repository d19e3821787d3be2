// What the person means, kept apart from the page: the model that the page is held to.
export const SUBJECT = "Hello";
export const PARTS = ["Desk", "Lamp"];
export const PLAN = ["Migrate", "Celebrate"];

export const FORM = {
  id: "release",
  title: "Release",
  questions: [
    { id: "approve", type: "yesno", label: "Approve", required: true },
    { id: "name", type: "textarea", label: "Name" },
    { id: "needs", type: "multiselect", label: "Needs", options: ["Login", "Search", "Export"], max: 2 },
    { id: "why", type: "text", label: "Why", showIf: { id: "needs", is: "Login" } },
    { id: "order", type: "ranking", label: "Order", options: ["Speed", "Cost", "Quality"] },
    { id: "deps", type: "grid", label: "Deps", options: ["Bump", "Hold"], rows: ["react", "vite"], default: "Hold" },
    { id: "guests", type: "repeat", label: "Guest", max: 3, questions: [{ id: "who", type: "text", label: "Who" }] },
    { id: "subject", type: "text", label: "Subject", prefill: SUBJECT },
    {
      id: "parts",
      type: "repeat",
      label: "Part",
      questions: [{ id: "item", type: "text", label: "Item" }],
      prefill: PARTS.map((item) => ({ item })),
    },
    { id: "plan", type: "review", label: "Plan", content: PLAN.map((step) => `- ${step}`).join("\n") },
  ],
};

export const optionsOf = (id) => FORM.questions.find((question) => question.id === id).options;

/** All that a person can put into the form. */
export const BLANK = Object.freeze({
  approve: null,
  name: "",
  needs: [],
  why: "",
  order: [],
  /** "untouched" holds the suggestion. */
  react: "untouched",
  vite: "untouched",
  guests: [""],
  subject: SUBJECT,
  /** The items of the table's entries, prefilled ones first. */
  parts: PARTS,
  /** The numbers of the prefilled entries that were removed. */
  removed: [],
  /** For each step of the plan. A strike hides a wording, and Restore shows it again. */
  marks: PLAN.map((wording) => ({ wording, struck: false, comment: "" })),
  note: "",
  comment: "",
  reason: "",
  withAnswers: false,
  declining: false,
});

export const asksWhy = ({ needs }) => needs.includes("Login");
export const isComplete = ({ approve, needs }) => approve !== null && needs.length <= 2;

/** The part of `contents` that a screen can show. */
export const visiblePart = (contents) => ({
  ...contents,
  why: asksWhy(contents) ? contents.why : "",
  marks: contents.marks.map((mark, at) => (mark.struck ? { ...mark, wording: PLAN[at] } : mark)),
  ...(!contents.declining && { reason: "", withAnswers: false }),
});

/** How the screen marks the prefill and each of the table's entries. */
export function changeMarksOf({ subject, parts, removed }) {
  function markOf(item, at) {
    if (removed.includes(at + 1)) return "Removed";
    if (at >= PARTS.length) return "Added";
    return item === PARTS[at] ? "" : "Changed";
  }
  return { subject: subject !== SUBJECT, parts: parts.map(markOf) };
}

/** What the offer brings back into a changed form: no approval, no refusal, and no guests if all are blank. */
export const whatStillFits = ({ approve, reason, withAnswers, declining, guests, ...rest }) => ({
  ...BLANK,
  ...rest,
  ...(guests.some(Boolean) && { guests }),
});

const rowAnswer = (row, choice) => ({
  id: `deps.${row}`,
  label: `Deps: ${row}`,
  ...(choice === "untouched" ? { value: "Hold", defaulted: true } : { value: choice }),
});

const compared = (value, was) => (value === was ? { value, unchanged: true } : { value, was });

/** The answers to the prefill, the table and the review, and how many changes they hold. */
function correctionsOf({ subject, parts, removed, marks }) {
  const cells = parts.flatMap((item, at) => {
    const name = { id: `parts.${at + 1}.item`, label: `Part ${at + 1}: Item` };
    if (removed.includes(at + 1)) return [];
    return { ...name, ...(at < PARTS.length ? compared(item, PARTS[at]) : { value: item }) };
  });
  const inTable = removed.length + cells.filter(({ unchanged }) => !unchanged).length;
  const edits = marks.flatMap(({ wording, struck, comment }, at) => {
    const change = struck ? { now: "" } : wording !== PLAN[at] && { now: `- ${wording}` };
    return change || comment ? { line: at + 1, was: `- ${PLAN[at]}`, ...change, ...(comment && { comment }) } : [];
  });
  const plan = marks.flatMap(({ wording, struck }) => (struck ? [] : `- ${wording}`)).join("\n");
  return {
    answers: [
      { id: "subject", label: "Subject", ...compared(subject, SUBJECT) },
      {
        id: "parts",
        label: "Part",
        value: `${cells.length}`,
        ...(removed.length > 0 && { removed }),
        ...(!inTable && { unchanged: true }),
      },
      ...cells,
      { id: "plan", label: "Plan", value: plan, ...(edits.length ? { edits } : { unchanged: true }) },
    ],
    changes: Number(subject !== SUBJECT) + inTable + edits.length,
  };
}

function answersOf(contents) {
  const { note, needs, react, vite } = contents;
  const ordinary = FORM.questions.slice(0, 5).map(({ id, label }) => ({
    id,
    label,
    value: visiblePart(contents)[id],
    ...(id === "approve" && note && { note }),
    // Only a refusal can hold too many. They are told in a note, since a value always keeps its question's rules.
    ...(id === "needs" && needs.length > 2 && { value: [], note: needs.join(", ") }),
    ...(id === "why" && !asksWhy(contents) && { hidden: true }),
  }));
  const guests = contents.guests.filter(Boolean);
  return [
    ...ordinary,
    rowAnswer("react", react),
    rowAnswer("vite", vite),
    { id: "guests", label: "Guest", value: `${guests.length}` },
    ...guests.map((value, at) => ({ id: `guests.${at + 1}.who`, label: `Guest ${at + 1}: Who`, value })),
    ...correctionsOf(contents).answers,
  ];
}

/** The JSON that says what `contents` says. */
export function meaningOf(contents) {
  const { declining, withAnswers, reason } = contents;
  const givesAnswers = !declining || withAnswers;
  const comment = [declining && reason, contents.comment].filter(Boolean).join("\n\n");
  return {
    formId: FORM.id,
    title: FORM.title,
    ...(declining && { status: "declined" }),
    answers: givesAnswers ? answersOf(contents) : [],
    ...(givesAnswers && { changes: correctionsOf(contents).changes }),
    ...(comment && { comment }),
  };
}

export class Intent {
  contents = BLANK;
  /** What Undo would bring back, and the words that offer it. */
  undo = undefined;
  /** The person has gone on with complete answers, so the output is on show while they are complete. */
  isReviewing = false;
  /** One of "held", "failed", "lost" and "arrived". */
  sending = undefined;

  get isEditable() {
    return this.sending === undefined || this.sending === "failed";
  }

  edit(change) {
    if ("declining" in change) this.leaveTheEnd();
    this.contents = { ...this.contents, ...change };
    this.undo = undefined;
  }

  editWithUndo(change, words) {
    const { contents, undo } = this;
    this.edit(change);
    this.undo = { contents, words, isPartial: true, earlier: undo?.isPartial ? undo : undefined };
  }

  replaceAll(contents, undo) {
    this.leaveTheEnd();
    Object.assign(this, { contents, undo });
  }

  leaveTheEnd() {
    this.isReviewing = false;
    this.sending = undefined;
  }
}
