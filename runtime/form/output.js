/** @import { Answers, Form } from "../format/model.js" */
/** @import { Host, Outlet } from "./model.js" */
import { formatAnswers } from "../format/answers.js";
import { answerSummary } from "./answer-summary.js";
import { createCopyButton } from "./copy-button.js";
import { button, el, fill, setShown, setText } from "./dom.js";

// Discord's limit, the lowest among the common chat apps.
const CHAT_LIMIT = 2000;
// From here on, laying the output out again on each keystroke is felt.
const HEAVY = 20_000;

/** @param {Form} form */
const fileNameOf = ({ id }) => `answers-${id.replace(/[^\p{L}\d-]+/gu, "-").slice(0, 60)}.json`;

/**
 * The JSON with its Copy and Download buttons, and the readable summary.
 * @param {Form} form
 * @param {Host} host
 * @param {NonNullable<Outlet["byHand"]>} byHand
 */
export function createOutput(form, { locale, idPrefix }, { copy, download }) {
  const { t } = locale;
  const box = el("textarea", { id: `${idPrefix}json`, class: "code", readonly: true, rows: 8, dir: "ltr" });
  const copying = createCopyButton(locale, t("copyAnswers"), box, copy);
  const length = el("p", { class: "hint" });
  const summary = el("div");
  const body = el(
    "div",
    { class: "stack" },
    summary,
    el("label", { class: "label", for: box.id }, t("answerJson")),
    copying.failure,
    box,
  );
  let json = "";
  const element = el(
    "div",
    { class: "stack" },
    el("p", {}, t("pasteBack")),
    el(
      "div",
      { class: "row" },
      copying.button,
      button(t("download"), () => download(fileNameOf(form), json)),
    ),
    copying.success,
    length,
    body,
  );
  return {
    element,
    /** @param {Answers} [output] undefined withdraws it */
    show(output) {
      setShown(element, output);
      const next = output ? formatAnswers(output) : "";
      if (next === json) return;
      json = next;
      body.classList.toggle("heavy", json.length > HEAVY);
      box.value = json;
      copying.retract();
      setText(length, json.length > CHAT_LIMIT ? t("longOutput", { count: json.length }) : "");
      fill(summary, output && answerSummary(locale, form, output));
    },
  };
}
