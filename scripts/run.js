import { execFileSync } from "node:child_process";

/** @type {(program: string, ...args: string[]) => unknown} */
export const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit" });
