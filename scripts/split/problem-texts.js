// Lifts the reporting of problems out of the readers, so that it can go into a late part. A valid link needs none of it.
import { parse } from "acorn";
import { filesIn, isVariable, namesDeclaredBy, walk } from "./statements.js";

/** The functions, methods and classes of runtime/format that report a problem. */
const REPORTERS = ["fail", "failHere", "mustBe", "problem", "damagedLink", "Unreadable"];

/** The variables in which the readers put a problem's wording together. */
const WORDINGS = /^(advice|message|order|cause)\d*$/;

/** @type {(node: any, parent: any) => boolean} */
const isAboutProblem = (node, parent) =>
  (parent?.init === node && WORDINGS.test(parent.id?.name)) ||
  REPORTERS.includes(node.callee?.name ?? node.callee?.property?.name);

/**
 * The variables of the surrounding functions that an expression uses, and `this` if it does.
 * @type {(expression: any, topLevel: Set<string>) => string[]}
 */
function capturedBy(expression, topLevel) {
  const [used, own] = [new Set(), new Set()];
  walk(expression, (node, [parent = {}]) => {
    if (node.type === "ThisExpression") used.add("this");
    if (isVariable(node, parent)) used.add(node.name);
    for (const parameter of node.params ?? []) walk(parameter, ({ name }) => own.add(name));
  });
  const isBuiltIn = (/** @type {string} */ name) => /^([A-Z]|undefined$)/.test(name);
  return [...used].filter((name) => !own.has(name) && !topLevel.has(name) && !isBuiltIn(name));
}

/**
 * Replaces each report with a call, so `fields.fail("missing", key, "Add it.")` becomes `problemText7(fields, key)`.
 * The functions follow as a module of their own, which scripts/parts.js calls "problem-texts".
 * @param {string} bundle
 */
export function withProblemTextsLifted(bundle) {
  const tree = parse(bundle, { ecmaVersion: "latest", sourceType: "module" });
  const topLevel = new Set(tree.body.flatMap(namesDeclaredBy));
  const fileAt = filesIn(bundle);
  /** @type {string[]} */
  const functions = [];
  let [code, copiedTo] = ["", 0];
  walk(tree, (node, [parent]) => {
    const isInReader = () => /^format\/(definition|links|json)/.test(fileAt(node.start));
    if (node.start < copiedTo || !isAboutProblem(node, parent) || !isInReader()) return;
    const name = `problemText${functions.length}`;
    const captured = capturedBy(node, topLevel);
    const parameters = captured.filter((one) => one !== "this");
    const call = captured.includes("this") ? `${name}.call(${["this", ...parameters]})` : `${name}(${parameters})`;
    functions.push(`function ${name}(${parameters}) { return ${bundle.slice(node.start, node.end)}; }`);
    code += bundle.slice(copiedTo, node.start) + call;
    copiedTo = node.end;
  });
  return [code + bundle.slice(copiedTo), "// built:problem-texts", ...functions].join("\n");
}
