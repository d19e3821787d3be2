/** A definition, that as JSON text, or a link. Other agents' question formats are converted. */
export type FormInput = object | string;

export type Value = string | string[] | boolean | null;

/** A definition in its standard spelling. */
export interface Form {
  id: string;
  title: string;
  description?: string;
  lang?: string;
  output?: "short";
  questions: Question[];
  /** JSON Pointers to the keys that were written, and have no effect. */
  ignored?: string[];
}

export interface Question {
  id: string;
  type: string;
  label: string;
  [key: string]: unknown;
}

/** A broken rule. */
export interface Problem {
  code: string;
  /** A JSON Pointer to the place; empty for the whole input. */
  pointer: string;
  /** How to mend it. */
  message: string;
}

/** The form is valid if there are no problems. */
export interface Report {
  problems: Problem[];
  warnings: Problem[];
}

/** One mark on a passage of a review. */
export interface Edit {
  /** Where the passage starts, counting the lines of `content` from 1. */
  line: number;
  was: string;
  /** Empty for a strike, and absent for a comment alone. */
  now?: string;
  comment?: string;
}

/** An empty, hidden, defaulted or unchanged answer is not consent. */
export interface Answer {
  id: string;
  label: string;
  value: Value;
  other?: string;
  note?: string;
  defaulted?: true;
  hidden?: true;
  /** The prefill, table or review was left as it stood. */
  unchanged?: true;
  /** The prefill, where it was changed. */
  was?: Value;
  wasOther?: string;
  /** The numbers of a table's prefilled entries that were removed. */
  removed?: number[];
  /** A review's marks. Its `value` is the resulting text. */
  edits?: Edit[];
}

export interface Answers {
  formId: string;
  title: string;
  status?: "declined";
  answers: Answer[];
  /** How many changes there are, where the form has a prefill or a review. */
  changes?: number;
  comment?: string;
  timeZone?: string;
  /** JSON Pointers to the definition's keys that had no effect. */
  ignored?: string[];
}

/** A form, link or answers that cannot be used. The message lists the problems, worded for a model to mend. */
export class FormError extends Error {
  constructor(message: string, problems: Problem[]);
  problems: Problem[];
}

/** Lists every problem and warning. A bad form throws nothing here. */
export function check(form: FormInput): Report;

/**
 * Makes the form's link to the site at `base`.
 * @throws {FormError}
 */
export function link(form: FormInput, base: string, format?: "packed" | "plain" | "json"): string;

/**
 * Gives the definition in its standard spelling.
 * @throws {FormError}
 */
export function decode(link: FormInput): Form;

/**
 * Finds the answers in the person's message, and checks them against the form.
 * @throws {FormError}
 */
export function read(text: string | object, form: FormInput): Answers;

/** A tool for any agent framework. Its input is a form. */
export const tool: {
  name: string;
  description: string;
  inputSchema: { type: "object"; properties: Record<string, object>; required: string[] };
};
