// What costly inputs take at one and ten times their size, each in a process whose memory is capped at 1 GB.
import { spawnSync } from "node:child_process";
import { AQF, fileOf } from "../support/aqf.js";
import { HEAVY_ANSWERS, HEAVY_DEFINITIONS, HEAVY_IMPORTS } from "../support/heavy-inputs.js";
import { inTurns, median, round } from "./figures.js";
import { benchPageLimits } from "./limits-page.js";

const ROUNDS = 5;
const CAPPED_AQF = ["prlimit", `--as=${2 ** 30}`, AQF];
const PAGE_READER = `
  import { readFileSync } from "node:fs";
  import { readPasted } from "./runtime/format/links/index.js";
  const { problems } = await readPasted(readFileSync(process.argv[1], "utf8"));
  if (problems) console.log(\`[\${problems[0].code}]\`);`;
const CAPPED_NODE = [process.execPath, "--max-old-space-size=1024", "--input-type=module", "--eval", PAGE_READER];

function measure(command) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync("time", ["--format=%M", "timeout", "60", ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  const kilobytes = Number(stderr.trim().split("\n").at(-1));
  const code = /\[(\w+)\]/.exec(stdout + stderr)?.[1];
  return { ms, megabytes: kilobytes / 1024, outcome: status > 1 ? `FAILED (${status})` : (code ?? "read") };
}

/** `commandFor` gives the command line that reads one input. */
async function compare(title, shapes, commandFor) {
  const lines = {};
  for (const [name, inputAt] of Object.entries(shapes)) {
    const turns = await inTurns(ROUNDS, { 1: commandFor(inputAt(1)), 10: commandFor(inputAt(10)) }, measure);
    const figure = (scale, key) => median(turns[scale].map((turn) => turn[key]));
    lines[name] = {
      "ms at 10×": round(figure(10, "ms")),
      "time ratio": round(figure(10, "ms") / figure(1, "ms"), 1),
      "MB at 10×": round(figure(10, "megabytes")),
      "memory ratio": round(figure(10, "megabytes") / figure(1, "megabytes"), 1),
      outcome: turns[10][0].outcome,
    };
  }
  console.log(title);
  console.table(lines);
}

await compare("aqf check", { ...HEAVY_DEFINITIONS, ...HEAVY_IMPORTS }, (text) => [
  ...CAPPED_AQF,
  "check",
  fileOf(text),
]);
await compare("aqf read", HEAVY_ANSWERS, ({ form, text }) => [
  ...CAPPED_AQF,
  "read",
  fileOf(text),
  "--form",
  fileOf(form),
]);
await compare("The page's reader, in Node", HEAVY_DEFINITIONS, (text) => [...CAPPED_NODE, fileOf(text)]);
console.log("The page, in Chromium");
await benchPageLimits();
