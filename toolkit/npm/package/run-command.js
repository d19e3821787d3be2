// One run of `aqf rounds`, which keeps its form open for as long as we keep its stdin open.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { commandPath, MISSING } from "./command-path.js";

/**
 * `next` gives the command's next message, and `{ status }` once it has ended.
 * @param {string[]} flags
 * @returns {{ send(definition: object): void, next(): Promise<any>, end(): Promise<unknown> }}
 */
export function runCommand(flags) {
  const path = commandPath();
  if (!path) return { send() {}, next: async () => ({ error: MISSING }), async end() {} };
  // In a session of its own, the command outlives Ctrl-C to close its form.
  const detached = process.platform !== "win32";
  const child = spawn(path, ["rounds", ...flags], { stdio: ["pipe", "pipe", "inherit"], detached });
  const ended = new Promise((resolve) => {
    child.on("close", (status) => resolve({ status }));
    child.on("error", ({ message }) => resolve({ error: `The aqf command cannot run here: ${message}` }));
  });
  // If the command has ended, or was told to, `next` finds out.
  child.stdin.on("error", () => {});
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    send: (definition) => child.stdin.write(`${JSON.stringify(definition)}\n`),
    next: () => lines.next().then(({ done, value }) => (done ? ended : JSON.parse(value))),
    end() {
      child.stdin.end();
      return ended;
    },
  };
}
