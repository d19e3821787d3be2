/** @import { Problem } from "../../format/model.js" */
import { el } from "../../form/dom.js";

// A link of nothing but mistakes has thousands; no chat would carry them back.
const MOST_LISTED = 100;

/**
 * In English, because they are for the agent.
 * @param {Problem[]} problems
 */
export function problemLines(problems) {
  const lines = problems
    .slice(0, MOST_LISTED)
    .map(({ code, pointer, message }) => `${pointer && `${pointer}: `}${message} (${code})`);
  return problems.length > MOST_LISTED ? [...lines, `${problems.length - MOST_LISTED} more.`] : lines;
}

/** @param {Problem[]} problems */
export const problemList = (problems) =>
  el("ul", { lang: "en" }, ...problemLines(problems).map((line) => el("li", {}, line)));

/** @param {Problem[]} problems */
export const headlineKey = ([{ code }]) => (code === "cut_link" ? "linkCut" : "linkBroken");
