// The shapes that pass between the runtime's modules.

/** What an answer holds; which of these depends on the question's type. */
export type Value = string | string[] | boolean | null;

export interface Option {
  value: string;
  label: string;
  description?: string;
}

/** A question that passed validation. Keys that say nothing are absent. */
export interface Question {
  id: string;
  type: string;
  label: string;
  description?: string;
  placeholder?: string;
  required?: true;
  other?: true;
  integer?: true;
  options?: Option[];
  min?: number | string;
  max?: number | string;
  minLabel?: string;
  maxLabel?: string;
  default?: Value;
  showIf?: { id: string; is?: (string | boolean)[] };
}

export interface Form {
  id: string;
  title: string;
  description?: string;
  lang?: string;
  questions: Question[];
}

/** A broken rule in a link or definition, worded for the agent that wrote it. */
export interface Problem {
  code: string;
  pointer: string;
  message: string;
}

export type Reading = { form: Form; problems?: undefined } | { form?: undefined; problems: Problem[] };

export type Report = (code: string, pointer: string, message: string) => undefined;

/** Why a value is refused: a message key, and the limit that the message names. */
export type Fault = [code: string, limit?: number | string];

/** What the person has entered for one question. `other` is present while Other is chosen. */
export interface Entry {
  value: Value;
  other?: string;
  note?: string;
  defaulted?: true;
}

export interface Answer extends Entry {
  id: string;
  label: string;
  hidden?: true;
}

export interface Answers {
  formId: string;
  title: string;
  status?: "declined";
  answers: Answer[];
  comment?: string;
  timeZone?: string;
}

/** The inputs of one question. They announce each edit with a bubbling `input` event. */
export interface Control {
  element: HTMLElement;
  read(): Entry;
  write(entry: Entry): void;
}

export interface QuestionType<V extends Value = Value> {
  /** Absent on a heading, which takes no answer. */
  empty?: Value;
  /** What `min` and `max` limit. */
  bounds?: "count" | "number" | "steps" | "top" | "date" | "time";
  hasOptions?: true;
  allowsOther?: true;
  /** Answered by typing, so a draft outlives a reworded question. */
  typed?: true;
  /** Several inputs under one legend. */
  grouped?: true;
  /** Turns typed text into the answer's spelling. */
  clean?(text: string, lang: string): string | Fault;
  /** Judges a value that is not empty. Never touches the DOM. */
  check(question: Question, value: V, other?: string): Fault | undefined;
  /** `id` is the DOM id that the question's label points to. */
  render(question: Question, id: string): Control;
}
