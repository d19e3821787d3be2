/** A definition, as an object or a JSON string, or a link. Other agents' question formats are converted. */
export type FormInput = object | string;

export type Value = string | string[] | boolean | null;

/** A definition in its standard spelling. */
export interface Form {
  id: string;
  title: string;
  description?: string;
  lang?: string;
  output?: "short" | "values";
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

/** A file from the person. */
export interface SentFile {
  /** What it was called on their device. It is their text, so never make a path of it. */
  name: string;
  type: string;
  size: number;
  /** Where `ask` has saved it. */
  path?: string;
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
  /** The files whose names `value` lists. */
  files?: SentFile[];
  /** The person will attach the files in the chat. */
  attach?: true;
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

/** The person refused to answer. */
export class Declined extends Error {
  constructor(answers: Answers);
  /** Their refusal, with any reason as its `comment`. */
  answers: Answers;
}

/** No answers came in time, and the form was closed. */
export class TimedOut extends Error {}

/** The form could not be put to the person, as when the relay cannot be reached. */
export class AskFailed extends Error {}

type Issue = {
  readonly message: string;
  readonly path?: ReadonlyArray<PropertyKey | { readonly key: PropertyKey }> | undefined;
};
type Result<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: ReadonlyArray<Issue> };

/** A Standard Schema that can give JSON Schema, such as zod's. */
export interface Schema<Input = unknown, Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Result<Output> | Promise<Result<Output>>;
    readonly jsonSchema: {
      readonly input: (options: { target: "draft-2020-12"; libraryOptions?: Record<string, unknown> }) => object;
    };
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
  };
}

/** What the person is to correct. Any key may be missing. */
export type Prefill<Input> = Input extends readonly (infer Item)[]
  ? readonly Prefill<Item>[]
  : Input extends object
    ? { [Key in keyof Input]?: Prefill<Input[Key]> }
    : Input;

export interface AskOptions<Input = unknown> {
  /** Only with a schema. */
  prefill?: Prefill<Input>;
  /** In place of the form's own. */
  title?: string;
  /** In seconds, for all rounds together. */
  timeout?: number;
  /** Closes the form, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gets each round's link, and then no browser is opened. */
  onLink?: (link: string) => unknown;
  /** The folder for the person's files. By default it is a new temporary one. */
  files?: string;
}

export type LinkFormat = "packed" | "plain" | "json";

export interface LinkOptions<Input = unknown> extends Pick<AskOptions<Input>, "prefill" | "title"> {
  /** With an id, the link is the same each time. */
  id?: string;
  format?: LinkFormat;
}

/**
 * Puts a form to the person and waits, on this machine or through the relay in `AQF_SERVER`. It needs Node.
 * Where a schema refuses a value, the person is asked again.
 * @throws {Declined | TimedOut | AskFailed | FormError}
 */
export function ask<Input, Output>(
  schema: Schema<Input, Output>,
  options?: AskOptions<NoInfer<Input>>,
): Promise<Output>;
export function ask(form: FormInput, options?: Omit<AskOptions, "prefill"> & { prefill?: never }): Promise<Answers>;

/** Lists every problem and warning. A bad form throws nothing here. */
export function check<Input>(schema: Schema<Input>, options?: { prefill?: Prefill<NoInfer<Input>> }): Report;
export function check(form: FormInput): Report;

/**
 * Makes the form's link to the site at `base`.
 * @throws {FormError}
 */
export function link<Input>(schema: Schema<Input>, base: string, options?: LinkOptions<NoInfer<Input>>): string;
export function link(
  form: FormInput,
  base: string,
  options?: LinkFormat | (Omit<LinkOptions, "prefill"> & { prefill?: never }),
): string;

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

/**
 * Gives the answers as a value of the schema from which the link in `form` was made.
 * @throws {FormError | Declined}
 */
export function read<Input, Output>(
  text: string | object,
  form: FormInput,
  options: { into: Schema<Input, Output>; prefill?: Prefill<NoInfer<Input>> },
): Output;

/** A tool for any agent framework. Its input is a form. */
export const tool: {
  name: string;
  description: string;
  inputSchema: { type: "object"; properties: Record<string, object>; required: string[] };
};
