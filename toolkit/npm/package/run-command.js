// One run of `aqf ask`, which keeps its form open for as long as we keep its stdin open.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { commandPath, MISSING } from "./command-path.js";

const LINK = /^Waiting for answers at (\S+)$/;
/** This line holds the handle, which is of no use here and would only end up in logs. */
const ABOUT_HANDLE = "If this command is stopped";

/**
 * Gives the exit status, what the command printed, and what else it said.
 * @param {object} definition
 * @param {{ seconds?: number, signal?: AbortSignal, onLink?: (link: string) => unknown }} options
 * @returns {Promise<{ status: number | null, printed: string, said: string }>}
 */
export async function runCommand(definition, { seconds, signal, onLink }) {
  signal?.throwIfAborted();
  const path = commandPath();
  if (!path) return { status: null, printed: "", said: MISSING };
  const flags = [...(onLink ? ["--no-open"] : []), ...(seconds === undefined ? [] : ["--timeout", `${seconds}`])];
  // In a session of its own, the command outlives Ctrl-C to close its form.
  const child = spawn(path, ["ask", "-", "--until-stdin-ends", ...flags], { detached: process.platform !== "win32" });
  const cancel = () => child.stdin.end();
  // A command that has ended already says why on stderr.
  child.stdin.on("error", () => {}).write(`${JSON.stringify(definition)}\n`);
  signal?.addEventListener("abort", cancel);

  /** @type {string[]} */
  const said = [];
  /** @type {{ error: unknown } | undefined} */
  let failedToTell;
  createInterface(child.stderr).on("line", async (line) => {
    const link = LINK.exec(line)?.[1];
    if (line.startsWith(ABOUT_HANDLE)) return;
    if (!link || !onLink) {
      said.push(line);
      return console.error(line);
    }
    try {
      await onLink(link);
    } catch (error) {
      failedToTell = { error };
      cancel();
    }
  });
  try {
    const [printed, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
    // Answers that came a moment before are returned all the same, since the person was told that they arrived.
    if (!printed) signal?.throwIfAborted();
    if (!printed && failedToTell) throw failedToTell.error;
    return { status, printed, said: said.join("\n") };
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
