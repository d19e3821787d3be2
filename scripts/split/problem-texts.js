// Lifts the wording of problems out of the readers, so that it can go into a late part. A valid link needs none of it.
import { parse } from "acorn";
import { filesIn, walk } from "./statements.js";

/** The functions, methods and classes of runtime/format whose arguments word a problem. */
const REPORTERS = ["fail", "failHere", "mustBe", "problem", "damagedLink", "Unreadable"];

/** The variables in which the readers put such wording together. */
const WORDINGS = /^(advice|message|order|cause)\d*$/;

/** @param {any} node */
const wordsProblem = ({ type, callee, id }) =>
  type === "VariableDeclarator" ? WORDINGS.test(id.name) : REPORTERS.includes(callee?.name ?? callee?.property?.name);

/** @param {any} node */
const textIn = (node) => node.quasis?.map((/** @type {any} */ { value }) => value.raw).join("") ?? node.value;

/**
 * Replaces each text of a problem with a call, so `${key} is given twice.` becomes `problemText7(key)`.
 * The functions follow as a module of their own, which scripts/parts.js calls "problem-texts".
 * @param {string} bundle
 */
export function withProblemTextsLifted(bundle) {
  /** @type {{ start: number, end: number, code: string }[]} */
  const edits = [];
  /** @type {string[]} */
  const functions = [];
  const fileAt = filesIn(bundle);
  walk(parse(bundle, { ecmaVersion: "latest", sourceType: "module" }), (node, ancestors) => {
    const text = textIn(node);
    if (typeof text !== "string" || !/\w \w/.test(text) || !ancestors.some(wordsProblem)) return;
    if (!/^format\/(definition|links|json)/.test(fileAt(node.start))) return;
    const name = `problemText${functions.length}`;
    // The values in a template stay where they are, as the arguments.
    const places = [
      node.start,
      ...(node.expressions ?? []).flatMap((/** @type {any} */ one) => [one.start, one.end]),
      node.end,
    ];
    const count = places.length / 2;
    let template = "";
    const parameters = [];
    for (let index = 0; index < count; index++) {
      const [start, end] = places.slice(2 * index);
      const isLast = index === count - 1;
      edits.push({ start, end, code: `${index ? "," : `${name}(`}${isLast ? ")" : ""}` });
      template += bundle.slice(start, end) + (isLast ? "" : `$${index}`);
      if (!isLast) parameters.push(`$${index}`);
    }
    functions.push(`var ${name} = (${parameters}) => ${template};`);
  });
  let code = bundle;
  for (const edit of edits.sort((a, b) => b.start - a.start)) {
    code = code.slice(0, edit.start) + edit.code + code.slice(edit.end);
  }
  return [code, "// built:problem-texts", ...functions].join("\n");
}
