// What a page gives a form, and what the form keeps.
import type { Answer, Answers, Fault, Input, Question, QuestionState } from "../format/model.js";
import type { Budget } from "./budget.js";
import type { Store } from "./state/store.js";

export type Direction = "ltr" | "rtl";

/** By key: a sentence, or one for each CLDR plural category, which `count` or `limit` chooses. */
export type Messages = Record<string, string | Record<string, string>>;

export interface Languages {
  /** The language of buttons and messages. */
  tag: string;
  /** The language that the form says it is written in. */
  authored?: string;
  /** Of the whole form. */
  direction: Direction;
  /** The languages whose way of writing numbers the person may follow. */
  numbers: string[];
}

export interface Locale extends Languages {
  /** A whole sentence, with its named placeholders filled in. */
  t(key: string, values?: Record<string, unknown>): string;
  has(key: string): boolean;
}

/** The place of one form's drafts: a single text, which holds one for each version. Each function may throw. */
export interface DraftStorage {
  /** Where several requests share the place, this names the present one. Another request's draft is only offered. */
  request?: string;
  read(): string | null;
  write(text: string): void;
  remove(): void;
  /** Calls back when something else may have changed the draft. */
  watch(onChange: () => void, signal: AbortSignal): void;
  /** Removes other forms' drafts, and returns a function that puts them back. */
  clearOthers?(): () => void;
  /** Where ids and values keep their meaning in each version of the form: a stored answer, fitted to the question. */
  carryOver?(question: Question, saved: Record<string, unknown>): object;
}

/** Holds the bytes of the files that the person has chosen. No function rejects. */
export interface FileStorage {
  /** `isSaved` tells whether the file will outlast a reload. */
  add(blob: Blob): Promise<{ id: string; isSaved: boolean }>;
  get(id: string): Promise<Blob | undefined>;
}

/** The files that go with some answers. */
export interface Upload {
  /** In the order in which the answers list them. */
  blobs: Blob[];
  /** Takes the share of all bytes that has been sent, from 0 to 1. */
  onProgress(share: number): void;
}

export interface Failure {
  /** A sentence for the person. */
  reason: string;
  /** Sending the same again may work. */
  canRetry: boolean;
  /** No reply came, so the answers may have arrived. */
  isUncertain?: boolean;
  /** Nothing is known to have failed, but nobody confirmed the arrival. `reason` is then the whole message. */
  isUnconfirmed?: boolean;
  /** The person's own earlier answers, which had arrived. The page then says that, in place of `reason`. */
  earlier?: Answers;
  /** The pause that the server asked for. */
  retryAfterMs?: number;
}

/** How answers leave. With `send`, copying is offered only once sending has failed. */
export interface Outlet {
  /** Never rejects. */
  send?(answers: Answers): Promise<Failure | undefined>;
  /** Takes the place of the sentence that the answers have arrived, where they arrive in steps. */
  arrival?: HTMLElement;
  /** While files are still being prepared: a promise of whether sending can then go on. */
  preparing?(): Promise<boolean> | undefined;
  /** Shown while they are being sent. */
  progress?: HTMLElement;
  /** What the person can do once they have sent. */
  afterSent?: HTMLElement;
  byHand?: {
    /** Whether it worked. */
    copy(box: HTMLTextAreaElement): Promise<boolean>;
    /** Takes the place of the `usual` advice to paste the answers back. */
    advice?(usual: HTMLElement): Node | undefined;
    /** Absent where no file can be saved. */
    download?(name: string, text: string): void;
    /** Whether it worked, or the person called it off. Absent where the browser cannot share. */
    share?(text: string): Promise<boolean>;
  };
}

export interface Host {
  locale: Locale;
  /** Starts each DOM id, so that forms can share a page. */
  idPrefix: string;
  /** Speaks to screen readers. */
  announce(text: string): void;
  /** Without one, no draft is kept. */
  storage?: DraftStorage;
  /** Without one, the form is a preview and cannot be finished. */
  outlet?: Outlet;
  /** Makes the control in which files are chosen. Without it, the person can only promise to attach them. */
  pickFiles?(question: Question, context: ControlContext): Control;
  /** The `data:` image of a source like `cid:ID`, which travels beside the form. */
  pictureAt?(source: string): string | undefined | Promise<string | undefined>;
  /** Who wrote the form and where answers go. */
  trust?: string;
  /** The main button's label. */
  action?: string;
  /** The page's own fields, before the questions. `check` shows their faults and gives the first input at fault. */
  lead?: { element: HTMLElement; check(): HTMLElement | undefined };
  setTitle?(title: string): void;
  /** The page around the form, where the second tap of a double tap on one of its buttons must not land. */
  surroundings?: Window;
  /** Whether the person has gone on to something else on the page, from which a late reply must not pull them. */
  isLeft?(): boolean;
  /**
   * Given where code arrives after the first screen is drawn: that of complete.js by `usable`, and the rest by `done`.
   * A tap that needs the rest waits.
   */
  loading?: { usable: Promise<unknown>; done: Promise<unknown>; explainWait(): void };
  /** Answers that were sent before this page was opened. */
  sent?: Answers;
  /** What the person had entered in the form that this one replaces. It goes before the draft. */
  carried?: Contents;
}

export type Phase =
  | { name: "filling" }
  | { name: "reviewing"; failure?: Failure }
  | { name: "declining"; failure?: Failure }
  | { name: "sending"; answers: Answers }
  | { name: "sent"; answers: Answers };

export interface Refusal {
  reason: string;
  withAnswers: boolean;
}

/** All that a person has put into a form: what a draft holds and Undo brings back. */
export interface Contents {
  /** By question id. An untouched question has none. */
  inputs: ReadonlyMap<string, Input>;
  comment: string;
  refusal: Refusal;
  declining: boolean;
}

/** What was found in storage when the form opened. */
export type RestoreResult = { name: "unreadable" } | { name: "restored" | "changed" | "incomplete"; savedAt: number };

/** A draft from another version of the form, or for another request. Nothing of it returns unless the person asks. */
export interface Offer {
  savedAt: number;
  /** `contents`, with what still fits in the questions that it leaves untouched. */
  addTo(contents: Contents): Contents;
  /** Keeps it from being offered again. Like `delete`, it returns a function that reverses this. */
  markBroughtBack(): () => void;
  delete(): () => void;
}

/** What the page says of an edit that can be undone, and where that edit was made. */
export interface EditNotice {
  message:
    | "removedEntry"
    | "restoredEntry"
    | "restoredPassage"
    | "replacedRows"
    | "rowsSet"
    | "optionsChosen"
    | "removedFile";
  /** For the message's placeholders. */
  values: { name?: string; count?: number };
  questionId: string;
  entry?: number;
}

/** Brings back the inputs from before an edit to one question. */
export interface EditUndo extends EditNotice, Pick<State, "inputs" | "flagged"> {
  kind: "edit";
  /** What can be undone next. */
  earlier?: EditUndo;
}

/** Brings back all that the form held before it started afresh. */
export interface RestartUndo {
  kind: "restart";
  message: "cleared" | "clearedAll" | "removedElsewhere" | "broughtBack" | "deletedEarlier";
  contents: Contents;
  offer?: Offer;
  /** Each reverses a change to other drafts in storage, latest first. */
  putBack: (() => void)[];
}

export type Undo = EditUndo | RestartUndo;

export interface State extends Omit<Contents, "declining"> {
  phase: Phase;
  /** Follows from the inputs. */
  questionStates: QuestionState[];
  /** Ids of the questions whose faults are on show. A fault first shows when the person goes on, not as they type. */
  flagged: ReadonlySet<string>;
  isSaved: boolean;
  restoreResult?: RestoreResult;
  offer?: Offer;
  undo?: Undo;
  /** Counts fresh starts, after which views also forget what is theirs alone, such as a filter's text. */
  generation: number;
}

/** The inputs of one question. Its card hears their `input` events. */
export interface Control {
  element: HTMLElement;
  read(): Omit<Input, "note" | "defaulted" | "accepted">;
  write(input: Input): void;
  /** Tells the person how their entry was understood. */
  reflect?(questionState: QuestionState): void;
  /** Several inputs, named together by a legend. Otherwise the label names the input with the context's id. */
  grouped?: true;
  /** Cannot be emptied through its own inputs. */
  needsReset?: true;
  /** Scrolls to the passage of a review that stands in this line, and puts the focus there. */
  goToLine?(line: number): void;
  /** The input that mends a fault, where that is not the first. */
  inputFor?(fault: Fault): HTMLElement | undefined;
}

/** What it takes to draw the author's rich text. */
export interface TextContext extends Pick<Host, "pictureAt"> {
  locale: Locale;
  budget: Budget;
}

export interface ControlContext extends TextContext, Pick<Host, "announce" | "pickFiles"> {
  id: string;
  store: Store;
  /** Reports an edit that fires no `input` event. `undoable` offers Undo, and is what the Undo bar says. */
  onEdit(edit?: { undoable: "optionsChosen" | "restoredPassage" | "removedFile" }): void;
}

/** One change, as the last screen tells it. */
export interface Change {
  /** Names the part of the answer that was changed. */
  place: string;
  /** The line of a review at which it stands. */
  line: number;
  details: (HTMLElement | false)[];
}

/** All that the screen knows of one question type. */
export interface TypeView {
  /** Absent where the type has a card of its own. */
  control?(question: Question, context: ControlContext): Control;
  /** One value or limit as a person reads it, where that differs from its spelling. */
  readable?(value: string, locale: Locale): string;
  /** What the person changed in an answer, where the type tells that in its own way. */
  changes?(locale: Locale, question: Question, answer: Answer): Change[];
  /** The `type` of an input in which to enter one of its bounds. */
  picker?: string;
  /** Its options say in words which of them is suggested. */
  namesSuggestion?: true;
  /** The messages of faults that it words in its own way. */
  faultKeys?: Record<string, string>;
}

/** One question of the expanded form, as a card needs it. */
export interface CardState {
  questionState: QuestionState;
  /** As it was typed; absent while the question is untouched. */
  entered?: Input;
  /** It is flagged, or its prefill came with a fault. */
  showsFault: boolean;
  /** The label of the way on. Only a flagged question has one. */
  onward?: string;
}

/** One question on the page, as it was written. A grid's or a repeat's card shows many of the expanded form. */
export interface Card {
  element: HTMLElement;
  /** Where `changed` is given, no other question has changed since the last call. */
  show(stateOf: (id: string) => CardState, changed?: Question[]): void;
  /** `line` is a place in a review. */
  focus(questionState: QuestionState, line?: number): void;
  /** The element of one of a repeat's entries. */
  entryElement?(number: number): HTMLElement | undefined;
}

/** The author's id may be any text, so `id` is the card's own. */
export interface CardContext extends Omit<ControlContext, "onEdit"> {
  goOnward(from: string): void;
}
