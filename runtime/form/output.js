/** @import { Answers, Form } from "../format/model.js" */
/** @import { Host, Outlet } from "./model.js" */
import { formatAnswers } from "../format/answers.js";
import { answerSummary } from "./answer-summary.js";
import { createCopyButton } from "./copy-button.js";
import { button, el, fill, setShown, setText, setValue } from "./dom.js";

// Discord's limit, the lowest among the common chat apps.
const CHAT_LIMIT = 2000;
// From here on, laying the output out again on each keystroke is felt.
const HEAVY = 100_000;
const TYPING_PAUSE_MS = 600;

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
  const copying = createCopyButton(locale, t("copyAnswers"), box, () => {
    catchUp();
    return copy(box);
  });
  const length = el("p", { class: "hint" });
  const summary = el("div");
  let json = "";
  /** @type {Answers | undefined} */
  let answers;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;

  /** @type {(text: string, output?: Answers) => void} */
  function draw(text, output) {
    clearTimeout(pause);
    setValue(box, text);
    copying.recheck();
    fill(summary, output && answerSummary(locale, form, output));
  }
  function catchUp() {
    if (box.value !== json) draw(json, answers);
  }
  box.onfocus = catchUp;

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
    summary,
    el("label", { class: "label", for: box.id }, t("answerJson")),
    copying.failure,
    box,
  );
  return {
    element,
    /** @param {Answers} [output] undefined withdraws it */
    show(output) {
      setShown(element, output);
      const next = output ? formatAnswers(output) : "";
      if (next === json) return;
      const isHeavyEdit = json.length > HEAVY && next.length > HEAVY;
      json = next;
      answers = output;
      setText(length, json.length > CHAT_LIMIT ? t("longOutput", { count: json.length }) : "");
      if (!isHeavyEdit) return draw(json, answers);
      // Until the typing stops the box is empty, rather than out of date.
      draw("");
      pause = setTimeout(catchUp, TYPING_PAUSE_MS);
    },
  };
}
