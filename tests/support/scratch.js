import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = mkdtempSync(join(tmpdir(), "aqf-test-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

/** An empty folder outside the checkout, removed at exit. */
export const scratch = () => mkdtempSync(join(root, "case-"));

export const freePort = () =>
  new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });

/** The first truthy result of `probe`; fails with its source when there is none in time. */
export async function eventually(probe, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; ) {
    const result = await probe();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw Error(`Never came true: ${probe}`);
}
