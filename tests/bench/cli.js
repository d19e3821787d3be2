// `aqf link` from start to exit, beside a program that does nothing.
import { execFileSync } from "node:child_process";
import { AQF } from "../support/aqf.js";
import { inTurns, median, round } from "./figures.js";

const commands = { link: [AQF, "link", "tests/forms/01-web-app-scope.json"], nothing: ["true"] };
const times = await inTurns(200, commands, ([command, ...args]) => {
  const start = performance.now();
  execFileSync(command, args, { stdio: "ignore" });
  return performance.now() - start;
});
console.table({ "median ms": { "aqf link": round(median(times.link), 1), true: round(median(times.nothing), 1) } });
