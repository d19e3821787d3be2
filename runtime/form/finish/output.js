/** @import { Answers, Form } from "../../format/model.js" */
/** @import { Host, Outlet } from "../model.js" */
import { chatSafeJson, formatAnswers, shorten } from "../../format/answers/index.js";
import { button, el, fill, setShown, setText, setValue } from "../dom.js";
import { answerSummary } from "./answer-summary.js";
import { createCopier } from "./copier.js";
import { attachReminder } from "./reminder.js";

// Discord's limit, the lowest among the common chat apps.
const CHAT_LIMIT = 2000;
// From here on, laying the output out again on each keystroke is felt.
const HEAVY = { characters: 100_000, answers: 200 };
const TYPING_PAUSE_MS = 600;

/** @param {Form} form */
const fileNameOf = ({ id }) => `answers-${id.replace(/[^\p{L}\d-]+/gu, "-").slice(0, 60)}.json`;

/**
 * The JSON that the form asks for, and a shorter one where that is worth offering.
 * @type {(form: Form, answers?: Answers) => { usual: string, short?: string }}
 */
function spellingsOf(form, answers) {
  if (!answers) return { usual: "" };
  const full = formatAnswers(answers);
  const wantsShort = form.output === "short";
  if (answers.status || !(wantsShort || full.length > CHAT_LIMIT)) return { usual: full };
  const short = chatSafeJson(shorten(form, answers));
  return wantsShort ? { usual: short } : { usual: full, short };
}

/**
 * The JSON with the buttons that take it away, and the readable summary.
 * @param {Form} form expanded
 * @param {Host} host
 * @param {NonNullable<Outlet["byHand"]>} byHand
 * @param {(answerId: string, line?: number) => void} leadTo
 */
export function createOutput(form, { locale, idPrefix }, { copy, download, share, advice }, leadTo) {
  const { t } = locale;
  const box = el("textarea", { id: `${idPrefix}json`, class: "code", readonly: true, rows: 8, dir: "ltr" });
  const copier = createCopier(locale, box, copy);
  const length = el("p", { class: "hint" });
  const summary = el("div");
  const whatNext = el("div");
  const reminder = el("p", { class: "alert" });
  /** @type {Answers | undefined} */
  let answers;
  let spellings = spellingsOf(form);
  /** What the box holds, or will once the typing stops: the spelling that was last copied. */
  let json = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;

  /** @param {Answers} [shown] none leaves the box empty, rather than out of date */
  function draw(shown) {
    clearTimeout(pause);
    pause = undefined;
    setValue(box, shown ? json : "");
    copier.recheck();
    fill(summary, shown && answerSummary(locale, form, shown, leadTo));
  }
  const catchUp = () => pause !== undefined && draw(answers);
  box.onfocus = catchUp;

  /** @param {string} [spelling] */
  function copyAs(spelling = "") {
    catchUp();
    json = spelling;
    setValue(box, json);
    copier.copy();
  }
  async function shareOrSaySo() {
    if (!(await share?.(json))) setText(copier.success, t("notShared"));
  }
  const copyUsual = button("", () => copyAs(spellings.usual), "btn primary");
  const copyShort = button(t("copyShort"), () => copyAs(spellings.short));
  const element = el(
    "div",
    { class: "stack" },
    whatNext,
    el(
      "div",
      { class: "row" },
      copyUsual,
      share && button(t("share"), shareOrSaySo),
      copyShort,
      download && button(t("download"), () => download(fileNameOf(form), spellings.usual)),
    ),
    copier.success,
    reminder,
    length,
    summary,
    el("label", { class: "label", for: box.id }, t("answerJson")),
    copier.failure,
    box,
  );
  /** @param {boolean} isRefusal */
  function sayWhatIsCopied(isRefusal) {
    const usual = el("p", {}, t(isRefusal ? "pasteRefusal" : "pasteBack"));
    fill(whatNext, advice?.(usual) ?? usual);
    setText(copyUsual, t(isRefusal ? "copyRefusal" : "copyAnswers"));
  }

  return {
    element,
    /** @param {Answers} [output] undefined withdraws it */
    show(output) {
      setShown(element, output);
      const next = spellingsOf(form, output);
      if (next.usual === spellings.usual) return;
      const { usual, short } = next;
      const isHeavyEdit =
        answers && output && (usual.length > HEAVY.characters || output.answers.length > HEAVY.answers);
      if (!answers || answers.status !== output?.status) sayWhatIsCopied(!!output?.status);
      [answers, spellings, json] = [output, next, usual];
      setShown(copyShort, short);
      setText(reminder, attachReminder(locale, output));
      const key = short && short.length <= CHAT_LIMIT ? "longButShort" : "longOutput";
      setText(length, usual.length > CHAT_LIMIT ? t(key, { count: usual.length }) : "");
      // To order a line of mixed directions, Chromium needs time that grows with the square of its length.
      box.style.unicodeBidi = usual.length > HEAVY.characters ? "bidi-override" : "";
      draw(isHeavyEdit ? undefined : output);
      if (isHeavyEdit) pause = setTimeout(catchUp, TYPING_PAUSE_MS);
    },
  };
}
