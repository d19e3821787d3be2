// Hands a Standard Schema's JSON Schema to the Rust library, and its result to the schema's own validation.
/** @import { Answers, Problem, Schema } from "../package/index.js" */
import * as native from "native";
import { call } from "./calls.js";
import { FormError } from "./errors.js";

/** @typedef {{ path: (string | number)[], message: string }} Reason */
/** @typedef {Awaited<ReturnType<Schema["~standard"]["validate"]>>} Result */

/**
 * Some libraries' schemas are functions.
 * @param {unknown} given
 * @returns {given is Schema}
 */
export const isSchema = (given) => "~standard" in Object(given);

/** @param {Schema} schema */
function jsonSchemaOf({ "~standard": { jsonSchema } }) {
  if (!jsonSchema)
    throw TypeError('This schema cannot give JSON Schema. With zod, import from "zod" 4.2 or later, not "zod/mini".');
  // Otherwise zod throws for a type that JSON lacks, without its path. As a schema of any value, it is refused by path.
  return jsonSchema.input({ target: "draft-2020-12", libraryOptions: { unrepresentable: "any" } });
}

/** @type {(issues: NonNullable<Result["issues"]>) => Reason[]} */
const reasonsOf = (issues) =>
  issues.map(({ path = [], message }) => ({
    path: path.map((step) => (typeof step === "object" ? step.key : step)).filter((step) => typeof step !== "symbol"),
    message,
  }));

/** @param {Reason[]} reasons */
export function asFormError(reasons) {
  /** @param {string | number} step */
  const escaped = (step) => `/${`${step}`.replaceAll("~", "~0").replaceAll("/", "~1")}`;
  /** @type {Problem[]} */
  const problems = reasons.map(({ path, message }) => ({
    code: "invalid",
    pointer: path.map(escaped).join(""),
    message,
  }));
  return new FormError(problems.map(({ pointer, message }) => `${pointer}: ${message}`).join("\n"), problems);
}

/**
 * @param {Schema} schema
 * @param {unknown} [prefill] the values that the person is to correct
 */
export function createModel(schema, prefill) {
  const source = { schema: jsonSchemaOf(schema), prefill };
  return {
    /** @type {(draft: { id?: string, title?: string, reasons?: Reason[] }) => { definition: object, warnings: Problem[] }} */
    define: (draft) => call(native.define, source, draft),
    /**
     * The next form is prefilled with these answers.
     * @param {Answers} answers
     */
    validate(answers) {
      /** @type {{ value: unknown, reasons: Reason[] }} */
      const given = call(native.instance, source, answers);
      source.prefill = given.value;
      /** @param {Result} result */
      function withOurReasons(result) {
        const isNew = (/** @type {Reason} */ one) => !given.reasons.some(({ path }) => `${path}` === `${one.path}`);
        const reasons = [...given.reasons, ...reasonsOf(result.issues ?? []).filter(isNew)];
        return { value: result.issues ? undefined : result.value, reasons };
      }
      // A copy, since a schema may change what it is given.
      const result = schema["~standard"].validate(structuredClone(given.value));
      return result instanceof Promise ? result.then(withOurReasons) : withOurReasons(result);
    },
  };
}
