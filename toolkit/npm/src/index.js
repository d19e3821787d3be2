// The package's functions. index.d.ts describes each.
/** @import { Answers, AskOptions, LinkOptions, Schema } from "../package/index.js" */
/** @import { Reason } from "./model.js" */

import * as native from "native";
import { runCommand } from "#run-command";
import toolJson from "../../api/assets/tool.json" with { type: "json" };
import { call } from "./calls.js";
import { AskFailed, Declined, FormError, TimedOut } from "./errors.js";
import { asFormError, createModel, isSchema } from "./model.js";

export { AskFailed, Declined, FormError, TimedOut };

const TIMED_OUT = 4;

/** @param {string} link */
const printLink = (link) => console.error(`Waiting for answers at ${link}`);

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
  if (result.reasons.length) throw asFormError(result.reasons);
  return result.value;
}

/** @type {(form: unknown, options?: AskOptions) => Promise<unknown>} */
export async function ask(form, { prefill, title, timeout, signal, onLink, files } = {}) {
  signal?.throwIfAborted();
  const limit = timeout === undefined ? [] : ["--timeout", `${Math.max(0, timeout)}`];
  const folder = files === undefined ? [] : [`--files=${files}`];
  const command = runCommand([...limit, ...folder, ...(onLink ? ["--no-open"] : [])]);
  signal?.addEventListener("abort", command.end);

  /** @type {(definition: object) => Promise<Answers>} */
  async function put(definition) {
    command.send(definition);
    let message = await command.next();
    if (message.link) {
      await (onLink ?? printLink)(message.link);
      message = await command.next();
    }
    // Answers that came a moment before an abort count, since the person was told that they arrived.
    const { answers, error, status } = message;
    if (answers?.status) throw new Declined(answers);
    if (answers) return answers;
    signal?.throwIfAborted();
    if (status === TIMED_OUT) throw new TimedOut("No answers came in time.");
    throw new AskFailed(error ?? `aqf ended with status ${status}, and has said why on stderr.`);
  }

  try {
    if (!isSchema(form)) return await put(definitionOf(form, { title, prefill }));
    const model = createModel(form, prefill);
    /** @type {Reason[]} */
    let reasons = [];
    for (;;) {
      const result = await model.validate(await put(model.define({ title, reasons }).definition));
      if (!result.reasons.length) return result.value;
      reasons = result.reasons;
    }
  } finally {
    signal?.removeEventListener("abort", command.end);
    await command.end();
  }
}

export const tool = toolJson;
