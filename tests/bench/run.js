// Prints each named benchmark, or all of them. docs/performance.md gives the method.
import { execFileSync } from "node:child_process";

const ALL = ["page", "typing", "worker", "links", "cli", "serve", "crowd", "relay", "uploads", "limits"];
const names = process.argv[2]?.split(",") ?? ALL;
const unknown = names.find((name) => !ALL.includes(name));
if (unknown) throw Error(`There is no benchmark "${unknown}". Choose from: ${ALL}`);

if (names.length === 1) {
  console.log(`\n${names[0]}`);
  await import(`./${names[0]}.js`);
  process.exit();
}
// A process each: one that an earlier benchmark has grown takes longer to fork than `aqf` takes to run.
for (const name of names) execFileSync(process.execPath, [process.argv[1], name], { stdio: "inherit" });
