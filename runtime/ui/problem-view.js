/** @import { Problem } from "../model.js" */
import { t } from "../language.js";
import { createCopy } from "./copy.js";
import { el } from "./dom.js";

// A link of nothing but mistakes has thousands; no chat would carry them back.
const MOST_LISTED = 100;

/**
 * Says what is wrong, and hands the person a message from which the sender can mend it.
 * @param {Problem[]} problems
 * @param {HTMLElement} pasteBox
 */
export function problemView(problems, pasteBox) {
  const lines = problems
    .slice(0, MOST_LISTED)
    .map(({ code, pointer, message }) => `${pointer && `${pointer}: `}${message} (${code})`);
  if (problems.length > MOST_LISTED) lines.push(`${problems.length - MOST_LISTED} more.`);
  const box = el("textarea", { id: "report", class: "code", readonly: true, rows: 5, dir: "ltr", lang: "en" });
  box.value = `Your form link did not open. Mend this and send a new link (guide: ${location.origin}/llms.txt):\n- ${lines.join("\n- ")}`;
  const copy = createCopy(t("copyReport"), box);
  document.title = t(problems[0].code === "cut_link" ? "linkCut" : "linkBroken");
  return el(
    "div",
    { class: "stack wide" },
    el("h1", { tabindex: -1 }, document.title),
    el(
      "div",
      { class: "alert danger stack", role: "alert" },
      el("p", {}, t("notYourFault")),
      el("ul", { lang: "en" }, ...lines.map((line) => el("li", {}, line))),
    ),
    el(
      "div",
      { class: "panel stack" },
      el("label", { class: "label", for: "report" }, t("report")),
      box,
      el("div", {}, copy.button),
      copy.status,
    ),
    pasteBox,
  );
}
