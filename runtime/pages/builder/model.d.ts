// The builder's unsaved work: a definition that may still be incomplete.
import type { Form, Option, Question, Row } from "../../format/model.js";

/** An option while it is edited. Its value is worked out only for the definition, in `option-values.js`. */
export interface WorkOption extends Omit<Option, "value"> {
  /** Never changes, so conditions and suggestions follow the option while it is reworded or moved. */
  key: string;
  /** A value that the author typed or imported. Empty means "use the label". */
  value?: string;
  /** The option as it stands in the saved form that is edited or copied. */
  saved?: { value: string; label: string };
}

/** What a condition, a suggestion or a prefill names: an option by its key, or a plain answer such as `true` or "other". */
export type WorkValue = { key: string } | string | boolean;

export interface WorkRow extends Omit<Row, "default" | "prefill"> {
  default?: WorkValue | WorkValue[];
  prefill?: WorkValue | WorkValue[];
}

export interface WorkCondition {
  id: string;
  is?: WorkValue[];
  isNot?: WorkValue[];
}

/** It keeps the keys of types that were tried before, so that going back to one loses nothing. */
export interface WorkQuestion
  extends Omit<Question, "options" | "default" | "prefill" | "showIf" | "rows" | "questions"> {
  options?: WorkOption[];
  default?: WorkValue | WorkValue[];
  prefill?: WorkValue | WorkValue[];
  /** How many prefilled entries a repeat has. Their values are its questions' `cells`. */
  entryCount?: number;
  /** An inner question's value in each prefilled entry, so that its column moves and goes with it. */
  cells?: (WorkValue | WorkValue[] | null | undefined)[];
  showIf?: WorkCondition | WorkCondition[];
  rows?: WorkRow[];
  questions?: WorkQuestion[];
}

export interface Content extends Pick<Form, "title" | "description" | "lang" | "output"> {
  questions: WorkQuestion[];
}

/** An option or a row that somebody has answered. `removed` means that an earlier edit took it out. */
export interface AnsweredItem {
  value: string;
  label: string;
  removed: boolean;
}

/** A question that somebody has answered, as the server lists it. */
export interface AnsweredQuestion {
  id: string;
  label: string;
  removed: boolean;
  /** The types under which it keeps its answers. */
  types: string[];
  options: AnsweredItem[];
  rows: AnsweredItem[];
  questions: AnsweredQuestion[];
}

/** What `admin.json` holds. */
export interface SavedVersion {
  form: Form;
  revision: number;
  admin_email: string;
  answered: AnsweredQuestion[];
}

export interface Work extends Content {
  version: 3;
  /** Names its place in the browser's storage. */
  id: string;
  /** Makes saving idempotent: each try with this token means the same form. */
  token: string;
  changedAt: number;
  adminEmail: string;
  /** The saved form that this work changes. */
  editing?: { id: string; revision: number; answered: AnsweredQuestion[] };
}
