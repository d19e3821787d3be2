import { readFileSync } from "node:fs";

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);
export const round = (value, digits = 0) => Number(value.toFixed(digits));

/** Each contender's results. They take turns, so that a change in the machine's load hits them all. */
export async function inTurns(rounds, contenders, measure) {
  const results = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let turn = 0; turn < rounds; turn++) {
    for (const [name, contender] of Object.entries(contenders)) results[name].push(await measure(contender));
  }
  return results;
}

/** The most memory that a running process has held. */
export const peakMegabytes = (pid) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1000;
