// The format's two implementations behind one interface; toolkit/form/examples/json_lines.rs describes it.
import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { buildAnswers } from "../../runtime/format/answers/index.js";
import { checkInputs, isOpen } from "../../runtime/format/answers/inputs.js";
import { expand } from "../../runtime/format/expansion.js";
import { readPasted } from "../../runtime/format/links/index.js";

export async function page({ text, entries, lang }) {
  const { form, problems } = await readPasted(text);
  if (!form || !entries) return form ? { form } : { problems };
  const questionStates = checkInputs(expand(form), entries, [lang]);
  return {
    faults: questionStates.map((questionState) => (isOpen(questionState) ? questionState.fault.code : null)),
    shown: questionStates.map(({ shown }) => shown),
    answers: questionStates.some(isOpen) ? null : buildAnswers(form, questionStates, {}).answers,
  };
}

const child = spawn(resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/examples/json_lines"), {
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
after(() => child.stdin.end());

export async function library(request) {
  child.stdin.write(`${JSON.stringify(request)}\n`);
  return JSON.parse((await replies.next()).value);
}

/** A reading without its messages, whose wording may differ. */
export const outcome = ({ form, problems }) =>
  form ? { form } : { problems: problems.map(({ code, pointer }) => ({ code, pointer })) };
