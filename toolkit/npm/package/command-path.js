// Finds the binary in this platform's package.
import { createRequire } from "node:module";

const platformPackage = `agent-question-forms-${process.platform}-${process.arch}`;

export const MISSING = `The aqf command needs the package ${platformPackage}. Install its archive beside agent-question-forms.`;

/** Nothing, if that package is not installed. */
export function commandPath() {
  try {
    return createRequire(import.meta.url).resolve(
      `${platformPackage}/aqf${process.platform === "win32" ? ".exe" : ""}`,
    );
  } catch {
    return undefined;
  }
}
