// The package's functions. index.d.ts describes each.
/** @import { Answers, AskOptions, LinkOptions, Schema } from "../package/index.js" */
/** @import { Reason } from "./model.js" */

import * as native from "native";
import { runCommand } from "#run-command";
import toolJson from "../../api/assets/tool.json" with { type: "json" };
import { call } from "./calls.js";
import { AskFailed, Declined, FormError, TimedOut } from "./errors.js";
import { asFormError, createModel, isSchema, reasonsOf } from "./model.js";

export { AskFailed, Declined, FormError, TimedOut };

const STATUS = { answered: 0, declined: 3, timedOut: 4 };

/** @type {(form: unknown, options?: { prefill?: unknown }) => object} */
export function check(form, options) {
  if (!isSchema(form)) return call(native.check, form);
  try {
    return { problems: [], warnings: createModel(form, options?.prefill).define({}).warnings };
  } catch (error) {
    if (error instanceof FormError) return { problems: error.problems, warnings: [] };
    throw error;
  }
}

/** @type {(form: unknown, own: { id?: string, title?: string, prefill?: unknown }) => object} */
function definitionOf(form, { id, title, prefill }) {
  if (isSchema(form)) return createModel(form, prefill).define({ id, title }).definition;
  if (prefill !== undefined) throw TypeError("prefill goes with a schema. In a definition, each question has its own.");
  const definition = call(native.decode, form);
  return { ...definition, id: id ?? definition.id, title: title ?? definition.title };
}

/** @type {(form: unknown, base: string, options?: string | LinkOptions) => string} */
export function link(form, base, options = {}) {
  const { format = "packed", ...own } = typeof options === "string" ? { format: options } : options;
  const isAsWritten = !isSchema(form) && !Object.keys(own).length;
  return call(native.link, isAsWritten ? form : definitionOf(form, own), base, format);
}

/** @type {(link: unknown) => object} */
export const decode = (link) => call(native.decode, link);

/** @type {(text: unknown, form: unknown, options?: { into?: Schema, prefill?: unknown }) => unknown} */
export function read(text, form, options) {
  if (isSchema(form)) throw TypeError("Give the link as the form, and the schema as { into }.");
  /** @type {Answers} */
  const answers = call(native.read, text, form);
  if (!options?.into) return answers;
  if (answers.status) throw new Declined(answers);
  const result = createModel(options.into, options.prefill).validate(answers);
  if (result instanceof Promise)
    throw TypeError("read() cannot wait for a schema with async checks. Run those afterwards.");
  if (result.issues) throw asFormError(reasonsOf(result.issues));
  return result.value;
}

/** @type {(form: unknown, options?: AskOptions) => Promise<unknown>} */
export async function ask(form, { prefill, title, timeout, signal, onLink } = {}) {
  const started = performance.now();

  /** @type {(definition: object) => Promise<Answers>} */
  async function put(definition) {
    const seconds = timeout === undefined ? undefined : Math.max(0, timeout - (performance.now() - started) / 1000);
    const { status, printed, said } = await runCommand(definition, { seconds, signal, onLink });
    if (status === STATUS.answered) return JSON.parse(printed);
    if (status === STATUS.declined) throw new Declined(JSON.parse(printed));
    if (status === STATUS.timedOut) throw new TimedOut("No answers came in time.");
    throw new AskFailed(said || `aqf ended with status ${status}.`);
  }

  if (!isSchema(form)) return put(definitionOf(form, { title, prefill }));
  const model = createModel(form, prefill);
  /** @type {Reason[]} */
  let reasons = [];
  for (;;) {
    const result = await model.validate(await put(model.define({ title, reasons }).definition));
    if (!result.issues) return result.value;
    reasons = reasonsOf(result.issues);
  }
}

export const tool = toolJson;
