// What the person means, kept apart from the page: the model that the page is held to.
export const FORM = {
  id: "release",
  title: "Release",
  questions: [
    { id: "approve", type: "yesno", label: "Approve", required: true },
    { id: "name", type: "textarea", label: "Name" },
    { id: "needs", type: "multiselect", label: "Needs", options: ["Login", "Search", "Export"], max: 2 },
    { id: "why", type: "text", label: "Why", showIf: { id: "needs", is: "Login" } },
    { id: "order", type: "ranking", label: "Order", options: ["Speed", "Cost", "Quality"] },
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
  ...(!contents.declining && { reason: "", withAnswers: false }),
});

function answersOf(contents) {
  return FORM.questions.map(({ id, label }) => ({
    id,
    label,
    value: visiblePart(contents)[id],
    ...(id === "approve" && contents.note && { note: contents.note }),
    // Only a refusal can hold too many. They are told in a note, since a value always keeps its question's rules.
    ...(id === "needs" && contents.needs.length > 2 && { value: [], note: contents.needs.join(", ") }),
    ...(id === "why" && !asksWhy(contents) && { hidden: true }),
  }));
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
    ...(comment && { comment }),
  };
}

export class Intent {
  contents = BLANK;
  /** What Undo would bring back. */
  cleared = undefined;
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
    this.cleared = undefined;
  }

  replaceAll(contents, cleared) {
    this.leaveTheEnd();
    Object.assign(this, { contents, cleared });
  }

  leaveTheEnd() {
    this.isReviewing = false;
    this.sending = undefined;
  }
}
