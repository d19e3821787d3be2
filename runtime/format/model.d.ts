// The shapes of the format.
import type { Fields } from "./definition/fields.js";

/** What an answer holds; which of these depends on the question's type. */
export type Value = string | string[] | boolean | null;

export type Bound = number | string;

export interface Option {
  value: string;
  label: string;
  description?: string;
  /** The source of its picture. */
  image?: string;
  /** Cannot be ticked beside another. */
  exclusive?: true;
}

export interface Row {
  id: string;
  label: string;
  description?: string;
  default?: Value;
  prefill?: Value;
}

/** One prefilled entry of a repeat: its values by the inner questions' ids. Empty cells are absent. */
export type Cells = Record<string, Value>;

/** One mark on a review's passage. */
export interface Edit {
  /** Where the passage starts, counting the lines of `content` from 1. */
  line: number;
  /** The passage's lines, without the last line break. */
  was: string;
  /** Empty for a strike, and absent for a comment alone. */
  now?: string;
  comment?: string;
}

export interface Condition {
  id: string;
  is?: (string | boolean)[];
  isNot?: (string | boolean)[];
}

/** Where a question of an expanded form came from. */
export interface Origin {
  /** The grid or repeat. */
  group: Question;
  /** The row or inner question. */
  written: { id: string; label: string };
  /** Which of a repeat's entries it is in, from 1. */
  entry?: number;
  /** Its entry is one that the agent sent. */
  isInPrefilledEntry?: true;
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
  min?: Bound;
  max?: Bound;
  minLabel?: string;
  maxLabel?: string;
  default?: Value;
  /** The data as it stands. A repeat's is a list of `Cells`, which `prefilledEntries` gives. */
  prefill?: Value;
  prefillOther?: string;
  /** In an expanded form, only a question with a prefill has this. */
  readonly?: true;
  /** A list has at least two. `conditionsOf` gives both shapes as a list. */
  showIf?: Condition | Condition[];
  content?: string;
  fixed?: true;
  sum?: true;
  mustSum?: number;
  unit?: string;
  accept?: "image";
  multiple?: true;
  rows?: Row[];
  questions?: Question[];
  /** Only in an expanded form. */
  origin?: Origin;
}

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

export interface ReadOptions {
  /** Gives an id to a form that has none, which is otherwise a problem. */
  makeId?(form: Omit<Form, "id">): string;
}

/** What an agent must mend in its link or definition. */
export interface Problem {
  code: string;
  pointer: string;
  message: string;
}

export type Reading = { form: Form; problems?: undefined } | { form?: undefined; problems: Problem[] };

/** What a person must mend in an entry, and the limit that they passed. */
export interface Fault {
  code: string;
  limit?: Bound;
  /** Where a range over midnight ends. `limit` is where it starts. */
  until?: Bound;
  /** The inner question whose sum is wrong. */
  column?: Question;
}

/** A file that the person has chosen. The page keeps its bytes under `id`. */
export interface ChosenFile {
  id: string;
  name: string;
  type: string;
  size: number;
}

/** What the person has entered for one question. */
export interface Input {
  value: Value;
  /** Present while Other is chosen. */
  other?: string;
  note?: string;
  /** The value is a suggestion that they have not touched. */
  defaulted?: true;
  /** The value is a suggestion that they have agreed to, so it already has the answer's spelling. */
  accepted?: true;
  /** The value is the untouched prefill, so it already has the answer's spelling. */
  prefilled?: true;
  /** The numbers of a repeat's prefilled entries that were removed, in order. Its `value` still counts them. */
  removed?: number[];
  /** A review's marks, from which its value follows. */
  edits?: Edit[];
  /** The rewordings and strikes that a strike overrules. They return when it is undone. */
  overruled?: Edit[];
  /** The files whose names the value lists. */
  files?: ChosenFile[];
  /** They will attach the files in the chat. */
  attach?: true;
  /** A picker is half filled, or a file is still being read, and gives no value yet. */
  unfinished?: true;
  /** They were asked, and said that the mark in a number like 1,234 is the decimal one. */
  isFraction?: true;
}

/** What is known of how a person writes numbers. */
export interface NumberConventions extends Pick<Input, "isFraction"> {
  languages: string[];
}

/** Where one question stands. */
export interface QuestionState {
  question: Question;
  /** In the answer's spelling, if it has one. */
  input: Input;
  /** Also of a hidden question, where it does not count. */
  fault?: Fault;
  shown: boolean;
  /** It lies in an entry that says nothing, so it is neither checked nor given. */
  skipped?: true;
  /** Its id and label in the answers, where the entries' numbers have closed up. */
  givenAs?: { id: string; label: string };
}

export interface Answer extends Omit<Input, "accepted" | "unfinished" | "prefilled" | "overruled"> {
  id: string;
  label: string;
  /** The prefill was left as it stood. */
  unchanged?: true;
  /** The prefill, where it was changed. */
  was?: Value;
  wasOther?: string;
  hidden?: true;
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
  ignored?: string[];
}

/** The same as `Answers` to one who has the form. Each record is by question id. */
export interface ShortAnswers extends Pick<Answers, "formId" | "changes" | "comment" | "timeZone" | "ignored"> {
  given: Record<string, Value>;
  other?: string[];
  attach?: string[];
  defaulted?: Record<string, Value>;
  removed?: Record<string, number[]>;
  edits?: Record<string, Edit[]>;
  notes?: Record<string, string>;
}

/** One of the three forms that a value takes. */
export interface Shape {
  /** Completes "must be …". */
  name: string;
  /** A definition's near miss in this shape, or undefined. */
  read(given: unknown): Value | undefined;
  /** Whether a stored value has this shape. */
  fits(stored: unknown): boolean;
}

/** What `min` and `max` may be. */
export interface BoundRules {
  /** Completes "must be …". */
  name: string;
  read(given: unknown, key: "min" | "max"): Bound | undefined;
  /** Why two readable bounds cannot hold, where more than their order matters. */
  conflict?(bounds: { min?: Bound; max?: Bound }, choices: number): { key: string; expected: string } | undefined;
  /** A `min` after `max` is a range that wraps around. */
  mayWrap?: true;
}

/** An object of a definition that has keys of its own. */
export type Scope = "form" | "question" | "option" | "row" | "condition";

/** A key in the table. scripts/table/source.js explains the properties of the table's rows. */
export interface KeyRow {
  holds: string;
  most?: number;
  harmless?: true;
  plain?: string;
  /** Each with the types that it is limited to, if any. */
  aliases?: Record<string, string[]>;
}

export interface UnsupportedKeys {
  names: string[];
  usually?: true;
  advice: string;
}

/** A type in the table. */
export interface TypeRow {
  aliases?: string[];
  value: string;
  keys: string[];
  implies?: string[];
  most?: Record<string, number>;
  structure?: true;
  alone?: true;
  startsEmpty?: true;
  typed?: true;
  multiline?: true;
  ordered?: true;
  needsTimeZone?: true;
  keyboard?: string;
}

/** All that the format knows of one question type. */
export type TypeRules = TypeRow & Rules & { empty: Value };

/** What a type does, beyond its row in the table. */
export interface Rules<V extends Value = Value> {
  /** Absent where there is no answer. It follows from the table, unless a type narrows it. */
  shape?: Shape;
  startsSection?: true;
  /** The ordinary questions that take its place. Only a grid and a repeat have this, and `size`. */
  expand?(question: Question): Question[];
  /** What it counts toward the form's limits, without being expanded. `copied` is held `times` over. */
  size?(question: Question): { questions: number; answers: number; copied: unknown; times: number };
  /** The question that each of its rows is. */
  asRow?(question: Question): Question;
  /** Its value is the number of its entries, and "0" is no answer. */
  countsEntries?: true;
  /** Its value before the person touches it, where that is neither empty nor a suggestion. */
  initial?(question: Question): Value;
  /** Completes an input whose value follows from something else in it. */
  resolve?(question: Question, input: Input): Input;
  bounds?: BoundRules;
  /**
   * Turns what a person typed into the answer's spelling. It may be stricter than `check`,
   * which must go on passing the links and answers that people have stored.
   */
  clean?(typed: string, question: Question, conventions: NumberConventions): string | Fault;
  /** Checks a value that is not empty, or that has Other beside it. */
  check(question: Question, value: V, other?: string, input?: Input): Fault | undefined;
  /** Reads the keys that it alone has. */
  readKeys?(fields: Fields): Partial<Question>;
  /** Makes an input of what a draft holds, where that is more than a value. */
  fromDraft?(saved: Record<string, unknown>): Input;
  /** The limits that are worth telling before they are passed. */
  limits?(question: Question): Fault[];
  /** Whether a value meets a condition's, where they may be spelled differently. */
  matches?(value: string, wanted: string): boolean;
}
